// Field selectors, with the grammar and the messages of apimachinery's pkg/fields.
import { createBadRequestError } from '@crdkit/apiserver/internal'

/** One term, such as `spec.colour!=red`. */
export interface FieldTerm {
  readonly field: string
  readonly value: string
  readonly isNegated: boolean
}

/** @throws {StatusError} if the selector is malformed. */
export function parseFieldSelector(selector: string): FieldTerm[] {
  return (selector.match(/(?:[^\\,]|\\.?)+/gs) ?? []).map((term) => {
    const operator = /!=|==|=/.exec(term)
    if (!operator) throw createBadRequestError(`invalid selector: '${selector}'; can't understand '${term}'`)
    const value = unescapeValue(term.slice(operator.index + operator[0].length))
    return { field: term.slice(0, operator.index), value, isNegated: operator[0] === '!=' }
  })
}

function unescapeValue(value: string): string {
  return value.replace(/\\.?|=/gs, (match) => {
    if (/^\\[\\,=]/.test(match)) return match.slice(1)
    if (match === '=') throw createBadRequestError('invalid field selector: unescaped character in value: 61')
    throw createBadRequestError(`invalid field selector: invalid escape sequence: ${match}`)
  })
}
