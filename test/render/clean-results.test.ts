import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ValidateOptions } from '@crdkit/validate'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { validateManifestObject } from '../../packages/validate/src/checks/validate-object.ts'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import { createKiln, createRepository, type Files, validateRepository } from './support.ts'

vi.mock('../../packages/validate/src/checks/validate-object.ts', { spy: true })

const createNamespace = (level: string) =>
  `apiVersion: v1\nkind: Namespace\nmetadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: ${level}}}\n`

const FILES = {
  'app/kustomization.yaml': 'namespace: shop\nresources: [kiln.yaml, pod.yaml, namespace.yaml, other.yaml]',
  'app/kiln.yaml': createKiln('a', 'heat: 1000', 'site: north'),
  'app/pod.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a}]}\n',
  'app/namespace.yaml': createNamespace('baseline'),
  'app/other.yaml': 'apiVersion: other.example/v1\nkind: Other\nmetadata: {name: a}\n',
}
const OLD_FILES = {
  'app/kustomization.yaml': 'namespace: shop\nresources: [kiln.yaml]',
  'app/kiln.yaml': createKiln('a', 'heat: 1000', 'site: south'),
}
const OPTIONS = { allowMissingCrds: true }

describeWithRenderers('the cache of objects without findings', () => {
  const directory = createRepository(FILES)
  const crd = readFileSync(join(directory, '.crds/kiln.yaml'), 'utf8')
  const strictCrd = crd.replace('1300', '900')
  const cacheDirectory = createTempDirectory()

  /** Each makes an object invalid. Only the first changes that object. */
  const CHANGES: Record<string, { files?: Files; options?: Partial<ValidateOptions> }> = {
    'the object': { files: { 'app/kiln.yaml': createKiln('a', 'heat: 2000') } },
    'its CRD': { files: { '.crds/kiln.yaml': strictCrd } },
    'a CRD among the manifests': { files: { 'app/other.yaml': strictCrd } },
    'its Namespace': { files: { 'app/namespace.yaml': createNamespace('restricted') } },
    'an option': { options: { allowMissingCrds: false } },
    'its old object': { options: { old: [createRepository(OLD_FILES)] } },
  }

  function validateChanges(names: string[], cache = true) {
    const changes = names.map((name) => CHANGES[name])
    writeFiles(directory, Object.assign({ ...FILES, '.crds/kiln.yaml': crd }, ...changes.map(({ files }) => files)))
    const options = Object.assign({ ...OPTIONS, cache }, ...changes.map((change) => change.options))
    return validateRepository(directory, options, { cacheDirectory })
  }

  test('saves the checks of unchanged objects', async () => {
    const { summary } = await validateChanges([])
    vi.mocked(validateManifestObject).mockClear()
    expect(await validateChanges([])).toMatchObject({ ok: true, summary })
    expect(validateManifestObject).not.toHaveBeenCalled()
  })

  test.each(Object.keys(CHANGES))('does not hide the error from a change to %s', async (name) => {
    expect(await validateChanges([])).toMatchObject({ ok: true })
    expect((await validateChanges([name])).summary.invalid).toBe(1)
  })

  test('gives the results of a run without it, after any sequence of changes', async () => {
    const property = fc.asyncProperty(fc.subarray(Object.keys(CHANGES)), async (names) => {
      const { diagnostics, summary } = await validateChanges(names, false)
      expect(await validateChanges(names)).toMatchObject({ diagnostics, summary })
    })
    await fc.assert(property, {
      seed: Number(process.env.CRDKIT_SEED ?? 1),
      numRuns: Number(process.env.CRDKIT_RUNS ?? 5),
    })
  })
})
