// Fills in the template of an ApplicationSet. Of Go templates, only fields, `index` and common functions are evaluated.
import { getValueAtPath, isObject } from '@crdkit/runtime/internal'
import { isScalar } from '../documents.ts'

/** The output of a generator for one Application. */
export type Parameters = Readonly<Record<string, unknown>>

const ACTION = /\{\{-?(.*?)-?\}\}/g
const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|[^\s"`]+/g

/** By name. The last argument is the one that a pipe supplies. */
const FUNCTIONS = new Map<string, (...args: unknown[]) => unknown>(
  Object.entries({
    index: (value: unknown, ...keys: unknown[]) => getValueAtPath(value, keys as string[]),
    default: (fallback: unknown, value: unknown) => value || fallback,
    lower: (text: unknown) => String(text).toLowerCase(),
    upper: (text: unknown) => String(text).toUpperCase(),
    normalize: (text: unknown) => normalizeName(String(text)),
    toString: (text: unknown) => String(text),
    replace: (search: unknown, replacement: unknown, text: unknown) =>
      String(text).split(String(search)).join(String(replacement)),
    trimPrefix: (prefix: unknown, text: unknown) =>
      String(text).replace(new RegExp(`^${RegExp.escape(String(prefix))}`), ''),
    trimSuffix: (suffix: unknown, text: unknown) =>
      String(text).replace(new RegExp(`${RegExp.escape(String(suffix))}$`), ''),
  }),
)

/** Returns `template` with the actions in its strings replaced. One that cannot be evaluated stays as it is. */
export function fillTemplate(template: unknown, parameters: Parameters, isGoTemplate: boolean): unknown {
  if (Array.isArray(template)) return template.map((item) => fillTemplate(item, parameters, isGoTemplate))
  if (isObject(template))
    return Object.fromEntries(
      Object.entries(template).map(([key, child]) => [key, fillTemplate(child, parameters, isGoTemplate)]),
    )
  if (typeof template !== 'string') return template
  return template.replace(ACTION, (action, body: string) => {
    const value = isGoTemplate ? evaluatePipeline(body, parameters) : findFlatParameter(parameters, body.trim())
    return isScalar(value) ? String(value) : action
  })
}

/** Returns `text` with a hyphen for each character that a name must not have. */
export function normalizeName(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z\d.-]/g, '-')
    .replace(/^[-.]+|[-.]+$/g, '')
}

/** Without Go templates, `path` is the path itself and `path[N]` is a segment. */
function findFlatParameter(parameters: Parameters, name: string): unknown {
  const keys = name.replace(/\[(\d+)\]$/, '.segments.$1').split('.')
  const value =
    getValueAtPath(parameters, [name]) ??
    getValueAtPath(
      parameters,
      keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
    )
  return isObject(value) ? value.path : value
}

function evaluatePipeline(pipeline: string, parameters: Parameters): unknown {
  let piped: unknown[] = []
  for (const command of pipeline.split('|')) {
    const [first = '', ...rest] = command.match(TOKEN) ?? []
    const evaluateOperand = (token: string): unknown => {
      if (/^["`]/.test(token)) return token.slice(1, -1)
      if (/^\d+$/.test(token)) return Number(token)
      return /^\.[\w.]*$/.test(token) ? getValueAtPath(parameters, token.split('.').filter(Boolean)) : undefined
    }
    const args = [...rest.map(evaluateOperand), ...piped]
    const call = FUNCTIONS.get(first)
    if (command.includes('(') || (call ? first !== 'default' && args.includes(undefined) : args.length > 0))
      return undefined
    if (!call && !/^[."`\d]/.test(first)) return undefined
    piped = [call ? call(...args) : evaluateOperand(first)]
  }
  return piped[0]
}
