import { generateDefinitions } from '@crdkit/generator/internal/definition'
import { collectCrds } from '@crdkit/schema/internal/crd'
import { dumpYaml, readSource } from '@crdkit/schema/internal/read'
import { runCrdModules } from 'crdkit'
import type { CrdDocument } from 'crdkit/define'
import { expect } from 'vitest'
import { getCompileErrors } from '../generated/compiler.ts'
import { createTempDirectory } from '../support/files.ts'

const readYaml = (value: unknown) => readSource('crd.yaml', Buffer.from(dumpYaml(value)))

/** Returns the source that `crdkit import` writes for `crd`. */
export function importCrd(crd: unknown, useBuiltInTypes = false): string {
  const [model] = collectCrds([
    { value: crd, file: '', locate: () => ({ file: '', line: 1, column: 1, lineText: '' }) },
  ])
  return generateDefinitions([{ crd: crd as CrdDocument, model: model! }], { useBuiltInTypes })[0]!.text
}

/** Imports `crds`, compiles the modules in one run, and expects the YAML of each to have the `spec` that it had. */
export async function expectRoundTrip(crds: readonly any[]): Promise<void> {
  const modules = Object.fromEntries(crds.map((crd, index) => [`${index}.crd.ts`, importCrd(crd)]))
  const directory = createTempDirectory(modules)
  expect(getCompileErrors(directory)).toEqual([])
  const { documents } = await runCrdModules(Object.keys(modules), directory)
  expect(documents).toHaveLength(crds.length)
  for (const [index, { value }] of documents.entries())
    expect((readYaml(value)[0]!.value as any).spec, `${index} ${crds[index].metadata.name}`).toEqual(crds[index].spec)
}
