// Random CEL rules over the fields of `rule-upgrades.ts`, as trees in which an upgrade can replace one subtree.
import type { RandomSource } from '../../support/arbitraries/random.ts'

/** `spec`, the object in its field `o`, an item of its list `l`, or a key of its map `k`. */
export type VariableType = 'spec' | 'inner' | 'key'

export interface GrammarContext {
  readonly dice: RandomSource
  readonly variables: readonly (readonly [name: string, variableType: VariableType])[]
  /** Whether the fields `x` and `y`, which only the new CRD has, may be named. */
  readonly isNew: boolean
  readonly depth: number
}

export interface RuleTree {
  readonly parts: readonly (string | RuleTree)[]
  /** Returns another random tree from the same productions. */
  regenerate(isNew: boolean): RuleTree
}

type Parts = RuleTree['parts']
type Production = (context: GrammarContext) => Parts

export const TEXTS = ['', 'a', 'b', 'ab']
export const NUMBERS = [-1, 0, 1, 2, 3]

const createGenerator =
  (...productions: Production[]) =>
  (context: GrammarContext): RuleTree => ({
    parts: context.dice.pick(productions)(context),
    regenerate: (isNew) => createGenerator(...productions)({ ...context, isNew }),
  })

const createChoice = (...options: string[]) => createGenerator(({ dice }) => [dice.pick(options)])
const incrementDepth = (context: GrammarContext): GrammarContext => ({ ...context, depth: context.depth + 1 })
const generateStringLiteral = createChoice(...TEXTS.map((text) => `'${text}'`))
const generateIntLiteral = createChoice(...NUMBERS.map(String))
const generateComparison = createChoice(' < ', ' <= ', ' > ', ' >= ', ' == ', ' != ')
const generateEquality = createChoice(' == ', ' != ')

/** Returns the path of a random object, and the names of its fields by type. */
function pickObject({ dice, variables, isNew }: GrammarContext): {
  path: string
  texts: string[]
  ints: string[]
  others: string[]
} {
  const objects = variables.filter(([, variableType]) => variableType !== 'key')
  const [name, variableType] = dice.pickBoolean(0.7) ? objects.at(-1)! : dice.pick(objects)
  const isSpec = variableType === 'spec' && dice.pickBoolean(0.8)
  const path = isSpec || variableType === 'inner' ? name : `${name}.${dice.pick(['o', 'o', 'l[0]'])}`
  const texts = ['s', 's', ...(isSpec ? ['t__dash__u'] : []), ...(isNew ? ['x'] : [])]
  const ints = ['n', 'n', ...(isSpec ? ['m'] : []), ...(isNew ? ['y'] : [])]
  return { path, texts, ints, others: ['b', ...(isSpec ? ['o', 'l', 'k', 'd', 'w'] : [])] }
}

function pickField(context: GrammarContext, kind?: 'texts' | 'ints', dot = '.'): string {
  const { path, ...names } = pickObject(context)
  return path + dot + context.dice.pick(kind ? names[kind] : Object.values(names).flat())
}

/** Returns the path of the field `name` of `spec`, or `fallback` if no variable refers to `spec`. */
function pickSpecField({ dice, variables }: GrammarContext, name: string, fallback: string): string {
  const specs = variables.filter(([, variableType]) => variableType === 'spec')
  return specs.length > 0 ? `${dice.pick(specs)[0]}.${name}` : fallback
}

const generateString: (context: GrammarContext) => RuleTree = createGenerator(
  ...new Array<Production>(6).fill((context) => [pickField(context, 'texts')]),
  (context) => [pickField(context, 'texts', '.?'), '.orValue(', generateStringLiteral(context), ')'],
  (context) => [pickField(context, 'texts'), '.lowerAscii()'],
  (context) => {
    const [key] = context.variables.findLast(([, variableType]) => variableType === 'key') ?? ["'a'"]
    return [context.dice.pick([key, `${pickSpecField(context, 'k', "{'a': 'b'}")}[${key}]`])]
  },
)

const generateInt: (context: GrammarContext) => RuleTree = createGenerator(
  ...new Array<Production>(6).fill((context) => [pickField(context, 'ints')]),
  (context) => [pickField(context, 'ints', '.?'), '.orValue(', generateIntLiteral(context), ')'],
  (context) => ['size(', generateString(context), ')'],
  (context) => [`size(${pickSpecField(context, context.dice.pick(['l', 'k']), "'a'")})`],
  (context) => ['(', pickField(context, 'ints'), createChoice(' + 1', ' / 0', ' % 2')(context), ')'],
)

const generatePresenceTest = createGenerator((context) => [`has(${pickField(context)})`])

const generateAtom: (context: GrammarContext) => RuleTree = createGenerator(
  ...new Array<Production>(5).fill((context) => [generatePresenceTest(context)]),
  (context) => [generateString(context), generateEquality(context), generateStringLiteral(context)],
  (context) => [generateString(context), generateEquality(context), generateStringLiteral(context)],
  (context) => [generateString(context), generateEquality(context), generateString(context)],
  (context) => [
    generateString(context),
    ' in [',
    generateStringLiteral(context),
    ', ',
    generateStringLiteral(context),
    ']',
  ],
  (context) => [
    generateString(context),
    createChoice(".startsWith('a')", ".matches('^a')", ".matches('^a?$')", ".matches('b')")(context),
  ],
  (context) => [generateInt(context), generateComparison(context), generateIntLiteral(context)],
  (context) => [generateIntLiteral(context), generateComparison(context), generateInt(context)],
  (context) => [generateInt(context), generateComparison(context), generateInt(context)],
  (context) => [generateInt(context), ' in [', generateIntLiteral(context), ', ', generateIntLiteral(context), ']'],
  (context) => [`${pickObject(context).path}.b`],
  (context) => [
    pickSpecField(context, 'd', '0.5'),
    generateComparison(context),
    createChoice('0.0', '0.5', '1.0', '1.5')(context),
  ],
  (context) => [
    `duration(${pickSpecField(context, 'w', "'1s'")})`,
    generateComparison(context),
    createChoice("duration('1s')", "duration('1m')")(context),
  ],
  (context) => [generateStringLiteral(context), ` in ${pickSpecField(context, 'k', "{'a': 'b'}")}`],
  (context) => [pickField(context, undefined, '.?'), '.hasValue()'],
  (context) => [`has(${pickSpecField(context, '?o', "{'o': {'s': 1}}.?o")}.s)`],
  (context) => [pickSpecField(context, 'o', '1'), generateEquality(context), pickSpecField(context, 'o', '1')],
)

/** Compares the same field of two objects: the new and the old object, or two items. */
function generateFieldComparison(context: GrammarContext): Parts {
  const [name, variableType] = context.variables.at(-1)!
  const [other = name] = context.variables.find((variable) => variable[1] === variableType) ?? []
  if (variableType === 'key') return [generateAtom(context)]
  const key = context.dice.pick(['s', 'n', 'b'])
  const [left, right] = [`${name}.${key}`, `${other}.${key}`]
  if (context.dice.pickBoolean(0.3)) return [`has(${left})`, generateEquality(context), `has(${right})`]
  return [`!has(${left}) || !has(${right}) || ${left}`, generateComparison(context), right]
}

function generateLoop(context: GrammarContext): Parts {
  const { dice, variables } = context
  const isOverKeys = dice.pickBoolean(0.25)
  const range = pickSpecField(context, isOverKeys ? 'k' : 'l', '')
  if (!range) return [generateAtom(context)]
  const name = `v${variables.length}`
  const body = generateCondition({
    ...incrementDepth(context),
    variables: [...variables, [name, isOverKeys ? 'key' : 'inner']],
  })
  const macro = createChoice('all', 'all', 'exists', 'exists', 'exists_one')(context)
  const run = dice.pickBoolean(0.85)
    ? [`${range}.`, macro, `(${name}, `, body, ')']
    : [`${range}.filter(${name}, `, body, ').size()', generateComparison(context), generateIntLiteral(context)]
  // A second loop over the same range needs other elements.
  if (dice.pickBoolean(0.25))
    run.push(createChoice(' || ', ' && ')(context), createGenerator(generateLoop)(incrementDepth(context)))
  return dice.pickBoolean(0.6) ? [`(!has(${range}) || `, ...run, ')'] : ['(', ...run, ')']
}

const generateBoolList = (context: GrammarContext): Parts => [
  '[',
  generatePresenceTest(context),
  ', ',
  generatePresenceTest(context),
  ', ',
  generateCondition(incrementDepth(context)),
  ']',
]

const COMPOUND: Production[] = [
  (context) => ['!', generateCondition(incrementDepth(context))],
  (context) => [generateCondition(incrementDepth(context)), ' || ', generateCondition(incrementDepth(context))],
  (context) => [
    generateCondition(incrementDepth(context)),
    createChoice(' || ', ' && ', ' == ', ' != ')(context),
    generateCondition(incrementDepth(context)),
  ],
  (context) => ['!', generatePresenceTest(context), ' || ', generateCondition(incrementDepth(context))],
  (context) => [
    generateCondition(incrementDepth(context)),
    ' ? ',
    generateCondition(incrementDepth(context)),
    ' : ',
    createChoice('true', 'true', 'false')(context),
  ],
  (context) => [
    ...generateBoolList(context),
    '.filter(each, each).size()',
    generateComparison(context),
    generateIntLiteral(context),
  ],
  (context) => [
    ...generateBoolList(context),
    createChoice('.exists_one', '.exists', '.all')(context),
    '(each, ',
    createChoice('', '!')(context),
    'each)',
  ],
  (context) => [
    '(',
    generatePresenceTest(context),
    ' ? 1 : 0) + (',
    generatePresenceTest(context),
    ' ? 1 : 0)',
    generateComparison(context),
    generateIntLiteral(context),
  ],
  (context) => {
    const path = pickField(context, 'ints')
    return [`!has(${path}) || ${path}`, generateComparison(context), generateIntLiteral(context)]
  },
  generateFieldComparison,
  generateLoop,
  generateLoop,
]

const parenthesize = (parts: Parts): Parts => ['(', ...parts, ')']

const generateCondition: (context: GrammarContext) => RuleTree = createGenerator((context) => {
  const isLeaf = context.dice.pickBoolean([0.15, 0.6, 0.85][context.depth] ?? 1)
  return parenthesize(isLeaf ? [generateAtom(context)] : context.dice.pick(COMPOUND)(context))
})

/** Many rules are a single loop or comparison with `oldSelf`, so that mutations often exercise those. */
export const generateRule: (context: GrammarContext) => RuleTree = createGenerator((context) => {
  const plain = context.variables.length > 1 ? generateFieldComparison : generateLoop
  return parenthesize([
    context.dice.pickBoolean(0.4) ? createGenerator(plain)(incrementDepth(context)) : generateCondition(context),
  ])
})

export function formatRuleTree({ parts }: RuleTree): string {
  return parts.map((part) => (typeof part === 'string' ? part : formatRuleTree(part))).join('')
}

function collectSubtrees(tree: RuleTree): RuleTree[] {
  return [tree, ...tree.parts.flatMap((part) => (typeof part === 'string' ? [] : collectSubtrees(part)))]
}

/** Returns `root` with one subtree regenerated, or with one condition joined to a new one. */
export function mutateRuleTree(dice: RandomSource, root: RuleTree): RuleTree {
  const chosen = dice.pick(collectSubtrees(root))
  const other = chosen.regenerate(true)
  const isCondition = chosen.parts[0] === '(' && chosen.parts.length === 3
  const joins = isCondition && dice.pickBoolean(0.6)
  const replacement = joins ? { ...chosen, parts: parenthesize([chosen, dice.pick([' || ', ' && ']), other]) } : other
  const replace = (tree: RuleTree): RuleTree =>
    tree === chosen
      ? replacement
      : { ...tree, parts: tree.parts.map((part) => (typeof part === 'string' ? part : replace(part))) }
  return replace(root)
}
