// A config file that crdkit found by itself is part of a checkout that may be untrusted, so its modules do not run.
import { existsSync } from 'node:fs'
import { type CrdInputs, type InputContext, isCrdModule, isPathInput } from '@crdkit/validate/internal/input'
import type { Target } from '../../config/config.ts'
import { inputContext } from '../../input/context.ts'
import { isConfigExplicit } from './config-trust.ts'
import type { ValidateFlags } from './flags.ts'

const CONFIG_REASON =
  'validate runs no code for a config file that it found by itself. If you trust it, pass --config FILE. ' +
  "Or set the target's outputs.crd and run crdkit crd: validate then reads that YAML."

const CHANGED_FILES_REASON = 'With --allow-empty, the named files may be any changed files. Pass the module to --crds.'

/** Returns the `getModuleSkipReason` for a run with the arguments `inputs` and the `flags` of the command line. */
export function createModulePolicy(
  inputs: readonly string[],
  flags: ValidateFlags,
  allowEmpty: boolean,
): InputContext['getModuleSkipReason'] {
  return ({ text, location }) => {
    const isAmong = (texts: readonly string[] = []): boolean => !location && texts.includes(text)
    if (isAmong(flags.crds)) return undefined
    // The config file's `crds` can repeat a directory that the command line gives only as manifests.
    if (isCrdModule(text) && isAmong([...inputs, ...(flags.old ?? [])]))
      return allowEmpty ? CHANGED_FILES_REASON : undefined
    return isConfigExplicit(flags) ? undefined : CONFIG_REASON
  }
}

/** Returns the CRD inputs of `target`. If its modules may not run, the output of `crdkit crd` replaces its local inputs. */
export function getTargetCrdInputs({ source, outputs: { crd }, locate }: Target, flags: ValidateFlags): CrdInputs {
  if (crd === undefined || isConfigExplicit(flags) || !existsSync(crd)) return source
  const otherInputs = source.inputs.filter(({ text }) => !isPathInput(inputContext, text))
  return { ...source, inputs: [{ text: crd, base: '.', location: locate(['outputs', 'crd']) }, ...otherInputs] }
}
