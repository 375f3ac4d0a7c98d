// Converts any expression to a probe: a rule that always fails, with the expression's value or error as its message.

import * as published from '@crdkit/cel'
import { dynamicRegexLibrary } from '@crdkit/cel/dynamic-regex'
import { checkRule, libraryImports } from '@crdkit/cel/internal'
import type { JsonObject } from '@crdkit/runtime'
import { getDescriptor, type Rule } from '@crdkit/runtime/internal'
import { kindOf, parseCrd } from '@crdkit/schema'
import { SERVER_VERSION } from '../support/server-version.ts'
import { createSubjectCrd } from './subject.ts'

const EXPORTS: Record<string, any> = { ...published, dynamicRegexLibrary }

/** The schema node that probe rules are attached to. */
export const SPEC = getDescriptor(kindOf(parseCrd(createSubjectCrd('example.com', [])), 'v1')).schema.properties!.spec!

const CONTEXT = { isRoot: false, correlatable: true, version: SERVER_VERSION, isStored: true }

/** How a probe reads the old object, if it does. */
export type Transition = 'none' | 'plain' | 'optional'

/** Returns the probe rule for `expression`. Each of its messages contains `label`, as in `#7#`. */
export function createProbeRule(expression: string, label: number, transition: Transition = 'none'): Rule {
  const old = { none: 'self', plain: 'oldSelf', optional: 'oldSelf.orValue(self)' }[transition]
  let count = 0
  const mixed = expression.replace(/\bself\b/g, (self) => (count++ % 2 ? self : old))
  const isOptional = transition === 'optional' && count > 0
  // A message does not see the optional that its rule sees, so such a rule shows only whether it is `true`.
  if (isOptional) return { rule: `dyn(${mixed}) == true`, message: `#${label}#`, optionalOldSelf: true }
  return {
    rule: `[${mixed}].size() == 0`,
    message: `#${label}#`,
    messageExpression: `'#${label}# %s'.format([[${mixed}]])`,
  }
}

/**
 * Returns a function that runs `rule` as generated code would, with only the libraries and patterns that `checkRule`
 * lists. Returns undefined if `rule` does not compile.
 */
export function compileProbe(rule: Rule): ((value: JsonObject, old?: JsonObject) => string | undefined) | undefined {
  const check = checkRule(SPEC, { ...rule, messageExpression: undefined }, CONTEXT)
  if (!check.ok) return undefined
  const withMessage = checkRule(SPEC, rule, CONTEXT)
  const { libraries, patterns } = withMessage.ok ? withMessage : check
  const engine = published.ruleEngine(libraries.map((name) => EXPORTS[libraryImports[name]!.name]))
  const rules = [{ ...rule, patterns, messageExpression: withMessage.ok ? rule.messageExpression : undefined }]
  const schema = { type: 'object', properties: { spec: { ...SPEC, rules } } } as const
  return (value, old) =>
    engine({ schema, value, old, stored: false, kubernetesVersion: SERVER_VERSION }).issues[0]?.message
}
