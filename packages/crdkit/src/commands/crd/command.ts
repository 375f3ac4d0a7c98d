import type { Command } from 'commander'
import { addVersionOption, createLazyAction, createOutputCommand } from '../declare.ts'

export function createCrdCommand(): Command {
  const help = {
    summary: 'write CRD YAML from *.crd.ts modules',
    description:
      'Checks each CRD as kube-apiserver would, warns of what API reviewers flag, and writes it as DIRECTORY/<plural>.<group>.yaml.',
    examples: [
      ['Write the CRDs of every module in a directory', 'crdkit crd api/ -o config/crds'],
      ["In CI: fail if the config file's CRDs are out of date", 'crdkit crd --check'],
    ],
  } as const
  return addVersionOption(createOutputCommand('crd', help, { rendersKinds: false })).action(
    createLazyAction(() => import('./run.ts')),
  )
}
