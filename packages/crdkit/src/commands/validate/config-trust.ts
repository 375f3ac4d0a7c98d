// `crdkit validate .` must be safe in a checkout that the user does not trust. A config file that crdkit found by itself
// is part of that checkout, so it can neither run a credential plugin nor make a message quote another file of the
// machine. module-trust.ts covers its `*.crd.ts` modules.
import { stringifyJson } from '@crdkit/runtime/internal'
import { InputError } from '@crdkit/schema/internal/read'
import { findRepositoryRoot, isWithin, readFile } from '@crdkit/validate/internal/input'
import { inputContext } from '../../input/context.ts'
import { restrictExcerpts } from '../../terminal/diagnostic.ts'
import type { ValidateFlags } from './flags.ts'

/** A token file would be sent to the server that the same kubeconfig names. */
const UNSAFE_USER_KEY = /"(exec|tokenFile)":/i

export function isConfigExplicit({ config, target }: ValidateFlags): boolean {
  return config !== undefined || target !== undefined
}

/**
 * Limits what a found config file in `configDirectory` can do. `namedInputs` are those of the command line, and
 * `kubeconfig` is the file's setting, if it is in effect.
 *
 * @throws InputError if `kubeconfig` may come from the checkout, and would run a program or send a file.
 */
export function restrictFoundConfig(
  configDirectory: string,
  namedInputs: readonly string[],
  kubeconfig: string | undefined,
): void {
  const { files, cacheDirectory } = inputContext
  const realDirectory = files.getRealPath(configDirectory)
  const checkout = findRepositoryRoot(files, realDirectory) ?? realDirectory
  const isWithinAny = (path: string, roots: readonly (string | undefined)[]): boolean =>
    roots.some((root) => root && files.exists(root) && isWithin(files.getRealPath(path), files.getRealPath(root)))

  // A name that is no file is that of standard input, a download or a file in git.
  restrictExcerpts(
    (file) =>
      !files.exists(file) ||
      (isWithinAny(file, [checkout, ...namedInputs]) && !isWithinAny(file, [`${checkout}/.git`])),
  )
  // The config file can have a download stored in the cache.
  if (!kubeconfig || !files.exists(kubeconfig) || !isWithinAny(kubeconfig, [checkout, cacheDirectory])) return
  if (!hasUnsafeUser(kubeconfig)) return
  throw new InputError({
    message: `the config file's kubeconfig ${kubeconfig} is part of the checkout, and may have "exec" or "tokenFile"`,
    hint: 'If you trust it, pass --config FILE or --kubeconfig FILE.',
  })
}

/** Returns true also if `kubeconfig` cannot be parsed. That error is not shown, since it could quote a credential. */
function hasUnsafeUser(kubeconfig: string): boolean {
  try {
    return readFile(inputContext, kubeconfig).some(({ value }) => UNSAFE_USER_KEY.test(stringifyJson(value)))
  } catch (error) {
    if (error instanceof InputError) return true
    throw error
  }
}
