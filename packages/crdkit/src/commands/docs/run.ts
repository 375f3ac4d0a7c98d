import { join } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import type { Target } from '../../config/config.ts'
import { type LockfileSource, NAME_LOCKFILE_PATH, readNameLockfile } from '../../output/name-lockfile.ts'
import type { ExitCode } from '../../terminal/exit-code.ts'
import { getNamingOptions, type OutputFlags, writeTargets } from '../targets.ts'

interface DocsFlags extends OutputFlags {
  readonly pagePerKind?: boolean
  readonly namesFrom?: string
}

export function run(inputs: string[], flags: DocsFlags): Promise<ExitCode> {
  return writeTargets('docs', inputs, flags, (target) => {
    const options = { ...getNamingOptions(target), pagePerKind: flags.pagePerKind ?? target.pagePerKind }
    const lockfile = findNameLockfile(target, flags)
    return {
      settings: options,
      lockfileText: lockfile?.text,
      loadRenderer: async () => (await import('./renderer.ts')).createDocsRenderer(options, lockfile),
    }
  })
}

/**
 * Reads the type name lockfile of the code that the reference describes. The last fallback is the parent of the output
 * directory, because a package has its reference in a subdirectory.
 */
function findNameLockfile({ outputs }: Target, { namesFrom, output }: DocsFlags): LockfileSource | undefined {
  const lockfile = readNameLockfile(namesFrom ?? outputs.code ?? join(output ?? outputs.docs ?? '.', '..'))
  if (lockfile || namesFrom === undefined) return lockfile
  const hint = 'Run crdkit generate first, and set --names-from to its output directory.'
  throw new InputError({ message: `${namesFrom} has no ${NAME_LOCKFILE_PATH}`, hint })
}
