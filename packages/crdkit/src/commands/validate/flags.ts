import type { FeatureGates } from '@crdkit/runtime'
import type { ValidateOptions } from '@crdkit/validate'
import { InvalidArgumentError } from 'commander'
import type { ConfigFlags } from '../../config/config.ts'

export const FORMATS = ['text', 'json', 'github', 'sarif'] as const
export const RENDER_MODES = ['none', 'local', 'all'] as const
export const APPLY_MODES = ['client', 'server'] as const

export interface ValidateFlags
  extends Omit<ValidateOptions, 'manifests' | 'targets' | 'includeStoredObjects' | 'isAccepted'>,
    ConfigFlags {
  readonly format?: (typeof FORMATS)[number]
  readonly print?: boolean
  readonly baseline?: string
  readonly updateBaseline?: boolean
}

/** Parses a list such as `A=true,B=false`, as kube-apiserver does. The flag may be repeated. */
export function parseFeatureGatesFlag(value: string, previousGates: FeatureGates = {}): FeatureGates {
  const items = value.split(',').filter((item) => item.trim() !== '')
  const entries = items.map((item) => {
    const [, name, isOn] = /^\s*([^=]*?)\s*=\s*(?:(true|t|1)|false|f|0)\s*$/i.exec(item) ?? []
    if (!name) throw new InvalidArgumentError('Each item must be NAME=true or NAME=false.')
    return [name, isOn !== undefined]
  })
  return { ...previousGates, ...Object.fromEntries(entries) }
}
