// Random CEL expressions over the subject's `spec`, from a grammar with one list of forms for each type.
import * as fc from 'fast-check'
import { TEXTS } from './texts.ts'

/**
 * Splits `text` at ` ; `. In a form, `<type>` is a placeholder, and `<type+other>` one in which the variable `v_other`
 * is bound.
 */
function splitForms(text: string): string[] {
  return text.trim().split(/\s+;\s+/)
}

/** Returns the forms of `text` once for each of the space-separated `words`, with that word replacing `#`. */
function expandForms(words: string, text: string): string[] {
  return words.split(' ').flatMap((word) => splitForms(text.replaceAll('#', word)))
}

const ORDERED = 'int uint double string bytes bool duration timestamp'
const LISTED = 'int double string duration dyn'
const ACCESSORS = 'FullYear Month DayOfYear DayOfMonth Date DayOfWeek Hours Minutes Seconds Milliseconds'
const FORMATS =
  'dns1123Label dns1123Subdomain dns1035Label dns1123LabelPrefix dns1123SubdomainPrefix dns1035LabelPrefix qualifiedName labelValue uri uuid byte date datetime'

/** A group of forms is picked as often as a single one. */
type Grammar = Record<string, (string | string[])[]>

const LEAVES: Grammar = {
  bool: splitForms('true ; false ; self.p'),
  int: splitForms(
    '0 ; 1 ; 2 ; -1 ; 0x10 ; 9007199254740993 ; 9223372036854775807 ; -9223372036854775808 ; self.i ; self.n ; self.n',
  ),
  uint: splitForms('0u ; 1u ; 3U ; 18446744073709551615u'),
  double: splitForms('0.0 ; -0.0 ; 1.0 ; .5 ; 1e308 ; 9223372036854775808.0 ; self.x ; self.x ; (0.0 / 0.0)'),
  string: ['<plainText>', '<plainText>', 'self.s', splitForms(`r'\\d' ; '''a'b''' ; "\\u00e9\\x41\\101\\U0001F600"`)],
  bytes: splitForms(`b'' ; b'a' ; b'\\xff\\000é' ; self.b`),
  duration: splitForms(`self.d ; duration('1s') ; duration(<durationText>)`),
  timestamp: splitForms('self.at ; self.day ; timestamp(<timeText>) ; timestamp(<timeText>)'),
  dyn: splitForms('self.v ; dyn(null) ; dyn(self.n)'),
  type: splitForms('int ; string ; list ; map ; null_type ; type ; google.protobuf.Duration ; optional_type ; net.IP'),
  ints: splitForms('[] ; [1, 2] ; [2, 1,] ; self.ints ; self.nullInts ; self.intSet'),
  doubles: splitForms('[1.0, 2.5] ; self.doubles ; self.doubleSet'),
  strings: splitForms(`['a', 'b'] ; self.strings ; self.stringSet`),
  durations: ['self.durations'],
  dyns: ['self.dyns'],
  counts: splitForms(`{} ; {'a': 1} ; self.counts`),
  items: ['self.items'],
  item: splitForms('self.items[0] ; self.items[1]'),
  object: ['self.o'],
  maybeint: splitForms('optional.none() ; self.o.?n ; self.?o.a__dash__b'),
  maybestring: ['self.o.?namespace'],
  maybeobject: splitForms('self.?o ; optional.of(self.o)'),
  quantity: ['quantity(<quantityText>)'],
  ip: ['ip(<ipText>)'],
  cidr: ['cidr(<cidrText>)'],
  url: ['url(<urlText>)'],
  semver: splitForms('semver(<semverText>) ; semver(<semverText>, true)'),
  format: [expandForms(FORMATS, 'format.#()'), 'format.named(<nameText>).value()'],
}

const BRANCHES: Grammar = {
  bool: [
    ...splitForms(
      '(<bool> && <bool>) ; (<bool> || <bool> || <bool>) ; !<bool> ; bool(<numberText>) ; (<int> in <ints>) ; (<string> in <counts>)',
    ),
    ...expandForms(
      '== !=',
      '(<any> # null) ; (dyn(<any>) # <any>) ; (<ints> # <ints>) ; (<items> # <items>) ; (<object> # <object>)',
    ),
    expandForms(Object.keys(LEAVES).join(' '), '(<#> == <#>) ; (<#> != <#>)'),
    expandForms('quantity url semver ip cidr format', '(<#> == <#>)'),
    expandForms(ORDERED, '(<#> < <#>) ; (<#> >= <#>) ; [<#>, <#>, <#>].isSorted()'),
    expandForms(
      'int uint double dyn',
      '(<#> <= <double>) ; (<#> > <uint>) ; (<#> < <int>) ; (<#> in [1, 2]) ; (dyn(<#>) in {1: 1})',
    ),
    expandForms('contains startsWith endsWith', '<string>.#(<string>)'),
    splitForms('<string>.matches(<patternText>) ; matches(<string>, <patternText>)'),
    splitForms(
      'has(<object>.n) ; has(<object>.a__dash__b) ; has(<maybeobject>.x) ; has(<counts>.a) ; has(<item>.n) ; has(<dyn>.a)',
    ),
    expandForms(
      'all exists exists_one',
      '<ints>.#(v_int, <bool+int>) ; <counts>.#(v_string, <bool+string>) ; <items>.#(v_item, <bool+item>)',
    ),
    expandForms(
      'all exists existsOne',
      '<strings>.#(v_int, v_string, <bool+int+string>) ; <counts>.#(v_string, v_int, <bool+int+string>)',
    ),
    expandForms(
      LISTED,
      'sets.contains(<#s>, <#s>) ; sets.equivalent(<#s>, <#s>) ; sets.intersects(<#s>, <#s>) ; (<#> in <#s>) ; <#s>.isSorted()',
    ),
    splitForms('<maybeint>.hasValue() ; optional.ofNonZeroValue(<any>).hasValue() ; (<item> in <items>)'),
    splitForms(
      'isQuantity(<quantityText>) ; isIP(<ipText>) ; isCIDR(<cidrText>) ; isURL(<urlText>) ; isSemver(<semverText>, <bool>)',
    ),
    expandForms('quantity semver', '<#>.isLessThan(<#>) ; <#>.isGreaterThan(<#>) ; <quantity>.isInteger()'),
    expandForms(
      'Unspecified Loopback LinkLocalMulticast LinkLocalUnicast GlobalUnicast',
      '<ip>.is#() ; ip.isCanonical(<ipText>)',
    ),
    splitForms(
      '<cidr>.containsIP(<ip>) ; <cidr>.containsIP(<ipText>) ; <cidr>.containsCIDR(<cidr>) ; <cidr>.containsCIDR(<cidrText>)',
    ),
  ],
  int: [
    ...expandForms('+ - * / %', '(<int> # <int>)'),
    ...splitForms(
      '-(<int>) ; <ints>[<int>] ; <counts>[<string>] ; <object>.n ; <item>.n ; <maybeint>.orValue(<int>) ; <maybeint>.value()',
    ),
    expandForms('uint double numberText duration timestamp dyn', 'int(<#>)'),
    expandForms('string bytes ints counts dyn', 'size(<#>) ; <#>.size()'),
    expandForms(
      'indexOf lastIndexOf',
      '<string>.#(<string>) ; <string>.#(<string>, <int>) ; <ints>.#(<int>) ; <dyns>.#(<dyn>)',
    ),
    expandForms('sum min max', '<ints>.#()'),
    expandForms(ACCESSORS, '<timestamp>.get#() ; <timestamp>.get#(<zoneText>) ; <timestamp>.get#(<zoneText>)'),
    expandForms('Hours Minutes Seconds Milliseconds', '<duration>.get#()'),
    splitForms(
      'sign(<quantity>) ; <quantity>.asInteger() ; <quantity>.compareTo(<quantity>) ; <semver>.compareTo(<semver>)',
    ),
    splitForms('<ip>.family() ; <cidr>.prefixLength() ; <semver>.major() ; <semver>.minor() ; <semver>.patch()'),
  ],
  uint: [
    ...expandForms('+ - * / %', '(<uint> # <uint>)'),
    ...expandForms('int double numberText', 'uint(<#>)'),
    '[<uint>, <uint>].sum()',
  ],
  double: [
    ...expandForms('+ - * /', '(<double> # <double>)'),
    ...expandForms('int uint numberText numberText', 'double(<#>)'),
    ...splitForms(
      '-(<double>) ; <quantity>.asApproximateFloat() ; <quantity>.asApproximateFloat() ; <maybeobject>.x.orValue(<double>)',
    ),
    expandForms('sum min max', '<doubles>.#()'),
  ],
  string: [
    ...splitForms(
      '(<string> + <string>) ; <string>.charAt(<int>) ; <string>.substring(<int>) ; <string>.substring(<int>, <int>)',
    ),
    ...splitForms(
      '<string>.replace(<string>, <string>) ; <string>.replace(<string>, <string>, <int>) ; <strings>.join(<string>)',
    ),
    ...splitForms(
      '<string>.find(<patternText>) ; <maybestring>.orValue(<string>) ; <strings>.max() ; strings.quote(<string>)',
    ),
    ...splitForms(
      `<templateText>.format([<any>]) ; <templateText>.format([<double>]) ; '%s and %s'.format([<any>, [<any>]])`,
    ),
    expandForms('lowerAscii upperAscii trim', '<string>.#()'),
    expandForms(`${ORDERED} dyn ip cidr`, 'string(<#>)'),
    expandForms('Scheme Host Hostname Port EscapedPath', '<url>.get#()'),
    `'%s'.format([<url>.getQuery()])`,
  ],
  bytes: splitForms('(<bytes> + <bytes>) ; bytes(<string>)'),
  duration:
    splitForms(`(<duration> + <duration>) ; (<duration> - <duration>) ; (<timestamp> - <timestamp>) ; <durations>.sum() ;
    <maybeobject>.value().d ; duration(<int>) ; google.protobuf.Duration{seconds: self.n, nanos: 5}`),
  timestamp: splitForms(
    '(<timestamp> + <duration>) ; (<duration> + <timestamp>) ; (<timestamp> - <duration>) ; timestamp(<int>)',
  ),
  dyn: splitForms(
    'dyn(<any>) ; dyn(<any>) ; (<dyn> + <dyn>) ; (<dyn> * <int>) ; -(<dyn>) ; <dyns>[<dyn>] ; dyn(<object>)[<string>] ; <dyns>.sum() ; <dyns>.min()',
  ),
  type: ['type(<any>)'],
  ints: splitForms(`[<int>, ?<maybeint>.or(<maybeint>)] ; (<ints> + <ints>) ; (<ints> + <ints>) ; <ints>.filter(v_int, <bool+int>) ; <items>.map(v_item, <int+item>) ;
    <ints>.map(v_int, <bool+int>, <int+int>) ; <strings>.transformList(v_int, v_string, <int+int+string>) ;
    [<maybeint>, <maybeint>].unwrapOpt() ; <maybeobject>.value().ints ; <ints>.sort() ; <ints>.distinct() ;
    <ints>.reverse() ; <ints>.slice(<int>, <int>) ; [<ints>, <ints>].flatten() ; lists.range(self.n) ; lists.range(2)`),
  doubles: splitForms('[<double>, <double>] ; (<doubles> + <doubles>)'),
  strings:
    splitForms(`(<strings> + <strings>) ; <string>.split(<string>) ; <string>.split(<string>, <int>) ; <string>.findAll(<patternText>) ;
    <string>.findAll(<patternText>, <int>) ; <format>.validate(<nameText>).orValue([]) ; <counts>.map(v_string, <string+string>) ;
    <strings>.sort() ; <strings>.sortBy(v_string, <int+string>)`),
  durations: splitForms('[<duration>, <duration>] ; (<durations> + <durations>)'),
  dyns: splitForms(
    '[<dyn>, <dyn>] ; (<dyns> + <dyns>) ; <dyns>.distinct() ; [<dyn>, dyn([<dyn>])].flatten(self.n - 2)',
  ),
  counts:
    splitForms(`{<string>: <int>} ; {?<string>: <maybeint>.or(<maybeint>)} ; <counts>.transformMap(v_string, v_int, <bool+int>, <int+int>) ;
    <ints>.transformMapEntry(i, v_int, {'k': <int+int>})`),
  items: splitForms(
    '(<items> + <items>) ; <items>.filter(v_item, <bool+item>) ; [<item>] ; <items>.sortBy(v_item, <string+item>)',
  ),
  object: ['<maybeobject>.value()'],
  maybeint:
    splitForms(`optional.of(<int>) ; optional.ofNonZeroValue(<int>) ; <ints>[?<int>] ; <counts>[?<string>] ; <ints>.first() ; <ints>.last() ;
    <maybeint>.or(<maybeint>) ; <maybeint>.optMap(v_int, <int+int>) ; <maybeobject>.optFlatMap(v_object, <maybeint+object>) ; <maybeobject>.a__dash__b`),
  maybestring: splitForms('<maybeobject>.__namespace__ ; <maybeobject>.?namespace ; <strings>.last()'),
  quantity: expandForms(
    'add sub',
    '<quantity>.#(<quantity>) ; <quantity>.#(<int>) ; [<quantity>].map(v_quantity, v_quantity.#(1).add(<quantity+quantity>))[0]',
  ),
  ip: splitForms('<cidr>.ip() ; optional.of(1).optMap(v_int, <ip>).value()'),
  cidr: ['<cidr>.masked()'],
}

const TYPES = Object.keys(LEAVES)

/** The types whose values `format` can show. */
const PRINTABLE = TYPES.filter((type) => !/^(maybe|quantity|ip|cidr|url|semver|format)/.test(type))

function oneOf(choices: readonly (string | string[])[]): fc.Arbitrary<string> {
  return fc.constantFrom(...choices).chain((choice) => fc.constantFrom(...[choice].flat()))
}

function formArbitrary(type: string, depth: number, variables: readonly string[]): fc.Arbitrary<string> {
  const leaf = {
    weight: 4,
    arbitrary: oneOf([...LEAVES[type]!, ...(variables.includes(type) ? Array(6).fill(`v_${type}`) : [])]),
  }
  if (depth <= 0) return leaf.arbitrary
  return fc.oneof(
    leaf,
    { weight: 30, arbitrary: oneOf(BRANCHES[type] ?? LEAVES[type]!) },
    { weight: 2, arbitrary: fc.constant(`(<bool> ? <${type}> : <${type}>)`) },
    // Mostly of the wrong type: for the checker to reject, or inside `dyn` to reach the evaluator.
    { weight: 1, arbitrary: fc.constantFrom('<any>', 'dyn(<any>)', 'dyn(<any>)', `dyn(<${type}>)`) },
  )
}

const PLACEHOLDER = /<([a-zA-Z+]+)>/

function typedExpressionArbitrary(type: string, depth: number, variables: readonly string[]): fc.Arbitrary<string> {
  if (type === 'any')
    return fc.constantFrom(...TYPES).chain((chosen) => typedExpressionArbitrary(chosen, depth, variables))
  if (type.endsWith('Text')) {
    const name = type.slice(0, -'Text'.length) as keyof typeof TEXTS
    return fc.oneof(fc.constantFrom(...TEXTS[name].map((text) => JSON.stringify(text))), fc.constant(`self.${name}`))
  }
  return formArbitrary(type, depth, variables).chain((form) => {
    const parts = form.split(PLACEHOLDER).map((part, index) => {
      const [placeholderType, ...bound] = part.split('+')
      return index % 2
        ? typedExpressionArbitrary(placeholderType!, depth - 1, [...variables, ...bound])
        : fc.constant(part)
    })
    return fc.tuple(...parts).map((texts) => texts.join(''))
  })
}

/** An expression, nearly always well typed, whose value can be shown in a message. */
export const expressionArbitrary: fc.Arbitrary<string> = fc.noBias(
  fc
    .tuple(oneOf([PRINTABLE, PRINTABLE, 'bool', 'bool', 'int', 'string']), fc.integer({ min: 1, max: 3 }))
    .chain(([type, depth]) => typedExpressionArbitrary(type, depth, [])),
)
