import { type DefinitionOptions, generateDefinitions } from '@crdkit/generator/internal/definition'
import { InputError } from '@crdkit/schema/internal/read'
import { createCrdInputs } from '@crdkit/validate/internal/input'
import { loadCrdManifests } from '../../input/crd-manifests.ts'
import type { ExitCode } from '../../terminal/exit-code.ts'
import { type OutputFlags, writeAndReport } from '../targets.ts'

type ImportFlags = OutputFlags & DefinitionOptions & { readonly output: string }

export async function run(inputs: string[], flags: ImportFlags): Promise<ExitCode> {
  if (flags.output === '') throw new InputError({ message: 'the output directory is an empty string' })
  const files = generateDefinitions(await loadCrdManifests(createCrdInputs(inputs, flags)), flags)
  return writeAndReport('import', [{ command: 'import', directory: flags.output, files, isUserOwned: true }], flags)
}
