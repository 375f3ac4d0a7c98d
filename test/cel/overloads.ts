// A call of every declared overload, on the subject's `spec`.
import type { LibraryDefinition } from '../../packages/cel/src/declarations/library.ts'
import { parseSignature, type Type } from '../../packages/cel/src/declarations/signature.ts'
import { ALL_LIBRARIES } from '../../packages/cel/src/libraries/all.ts'
import { declareConversions } from '../../packages/cel/src/standard/conversions.ts'
import { declareOptionalFunctions } from '../../packages/cel/src/standard/optionals.ts'

const SAMPLES: Record<string, string> = {
  A: 'self.n',
  bool: 'self.p',
  bytes: 'self.b',
  double: 'self.x',
  dyn: 'self.v',
  int: 'self.n',
  string: 'self.s',
  uint: '1u',
  'google.protobuf.Duration': 'self.d',
  'google.protobuf.Timestamp': 'self.at',
  'kubernetes.NamedFormat': 'format.uuid()',
  'kubernetes.Quantity': 'quantity(self.s)',
  'kubernetes.Semver': 'semver(self.s)',
  'kubernetes.URL': 'url(self.s)',
  'net.CIDR': 'cidr(self.s)',
  'net.IP': 'ip(self.s)',
}

/** Lists that the schema bounds. Any other is written as a literal. */
const LISTS: Record<string, string> = { A: 'self.ints', int: 'self.ints', string: 'self.strings', dyn: 'self.dyns' }

function getSampleExpression({ name, params: [elementType] }: Type): string {
  if (!elementType) return SAMPLES[name]!
  return name === 'list'
    ? (LISTS[elementType.name] ?? `[${getSampleExpression(elementType)}]`)
    : `optional.of(${getSampleExpression(elementType)})`
}

function formatCall(signature: string): string {
  const { name, isMethod, params } = parseSignature(signature)
  if (name === '@sortBy') return `self.ints.sortBy(n, ${getSampleExpression(params[1]!.params[0]!)})`
  const args = params.map(getSampleExpression)
  if (name.endsWith('}')) return name.replace(/\w+(?=[;}])/g, (field) => `${field}: ${args.shift()}`).replace(';', ', ')
  return `${isMethod ? `${args.shift()}.` : ''}${name}(${args.join(', ')})`
}

const libraries = ALL_LIBRARIES.map(({ define }) => (define() as LibraryDefinition).functions)

/** Excludes operators. */
export const EVERY_CALL: string[] = [declareConversions(), declareOptionalFunctions(), ...libraries]
  .flatMap(Object.keys)
  .map(formatCall)
