// The signatures and costs of the operators, and of the functions that the compiler implements as operators.
// Where arguments are `dyn` several overloads match, so their order is that of cel-go's common/stdlib/standard.go.

import { OLDEST_VERSION, serverHas } from '@crdkit/runtime/internal'
import {
  type Cost,
  FREE,
  LIST_SEARCH,
  ONE_UNIT,
  REGEX_MATCH,
  SCAN,
  SCAN_BOTH,
  SCAN_SECOND,
  SCAN_SHORTER,
  TEXT_SEARCH,
} from '../cost/cost.ts'
import { type Declarations, declareForTypes, type Overload, parseOverloads } from '../declarations/overload.ts'

const NUMBERS = 'int uint double'
const SIZED = 'bytes list(A) map(A,B) string'

/** Returns a cost that is `older` up to 1.36, and `newer` from then on. */
function selectStringCost(older: Cost, newer: Cost): Cost {
  return (sizes, first, second) => (serverHas('matchingStringCosts') ? newer : older)(sizes, first, second)
}

function getOperatorDeclarations(name: string): Declarations | undefined {
  switch (name) {
    case '!_':
      return { '!_(bool): bool': {} }
    case '_==_':
    case '_!=_':
      return { [`${name}(A, A): bool`]: { cost: SCAN_SHORTER } }
    case '_?_:_':
      return { '_?_:_(bool, A, A): A': { cost: FREE } }
    case '_<_':
    case '_<=_':
    case '_>_':
    case '_>=_':
      return {
        ...declareForTypes(NUMBERS, `${name}(int, T): bool`),
        ...declareForTypes(NUMBERS, `${name}(uint, T): bool`),
        ...declareForTypes(NUMBERS, `${name}(double, T): bool`),
        [`${name}(bool, bool): bool`]: {},
        ...declareForTypes('string bytes', `${name}(T, T): bool`, { cost: SCAN_SHORTER }),
        ...declareForTypes('timestamp duration', `${name}(T, T): bool`),
      }
    case '-_':
      return declareForTypes('double int', '-_(T): T')
    case '_+_':
      return {
        '_+_(bytes, bytes): bytes': { cost: SCAN_BOTH, resultSize: 'sum' },
        ...declareForTypes('double duration', '_+_(T, T): T'),
        '_+_(duration, timestamp): timestamp': {},
        '_+_(timestamp, duration): timestamp': {},
        '_+_(int, int): int': {},
        '_+_(list(A), list(A)): list(A)': { resultSize: 'sum' },
        '_+_(string, string): string': { cost: SCAN_BOTH, resultSize: 'sum' },
        '_+_(uint, uint): uint': {},
      }
    case '_-_':
      return {
        ...declareForTypes('double duration int', '_-_(T, T): T'),
        '_-_(timestamp, duration): timestamp': {},
        '_-_(timestamp, timestamp): duration': {},
        '_-_(uint, uint): uint': {},
      }
    case '_*_':
    case '_/_':
      return declareForTypes('double int uint', `${name}(T, T): T`)
    case '_%_':
      return declareForTypes('int uint', '_%_(T, T): T')
    case '@in':
      return { '@in(A, list(A)): bool': { cost: LIST_SEARCH }, '@in(A, map(A, B)): bool': {} }
    case '_[_]':
      return {
        '_[_](list(A), int): A': {},
        '_[_](map(A, B), A): B': {},
        '_[_](optional(list(A)), int): optional(A)': {},
        '_[_](optional(map(A, B)), A): optional(B)': {},
      }
    case '_[?_]':
      return {
        ...declareForTypes('list(A) optional(list(A))', '_[?_](T, int): optional(A)'),
        ...declareForTypes('map(A,B) optional(map(A,B))', '_[?_](T, A): optional(B)'),
      }
    case 'size':
      return { ...declareForTypes(SIZED, 'size(T): int'), ...declareForTypes(SIZED, '(T).size(): int') }
    case 'contains':
      return { '(string).contains(string): bool': { cost: TEXT_SEARCH } }
    case 'startsWith':
    case 'endsWith':
      // Server quirk: the older runtime cost depends on the text, but the estimate on the prefix or suffix.
      return {
        [`(string).${name}(string): bool`]: { cost: selectStringCost(SCAN, SCAN_SECOND), estimate: SCAN_SECOND },
      }
    case 'matches':
      // Server quirk: on older servers only the method's cost depends on size.
      return {
        '(string).matches(string): bool': { cost: REGEX_MATCH },
        'matches(string, string): bool': { cost: selectStringCost(ONE_UNIT, REGEX_MATCH) },
      }
    case 'or':
      return { '(optional(A)).or(optional(A)): optional(A)': { cost: FREE, estimate: ONE_UNIT } }
    case 'orValue':
      return { '(optional(A)).orValue(A): A': { cost: FREE, estimate: ONE_UNIT } }
    default:
      return undefined
  }
}

const parsed = /* @__PURE__ */ new Map<string, readonly Overload[]>()

/** Returns the overloads of the operator `name`, such as `_+_`, or undefined for any other function. */
export function getOperatorOverloads(name: string): readonly Overload[] | undefined {
  const declarations = parsed.has(name) ? undefined : getOperatorDeclarations(name)
  if (declarations) parsed.set(name, parseOverloads(declarations, OLDEST_VERSION))
  return parsed.get(name)
}
