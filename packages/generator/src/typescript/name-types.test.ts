import type { CrdModel } from '@crdkit/schema/internal/model'
import { describe, expect, test } from 'vitest'
import {
  createCrdModel,
  createCrdWithSpec,
  integer,
  type Json,
  list,
  map,
  object,
  string,
  strings,
} from '../../../../test/generated/crds.ts'
import { nameTypes } from './name-types.ts'

/** Returns the sorted names of the nested types of `crds`. An alias of another type is formatted as `Alias = Other`. */
function getNestedTypeNames(crds: CrdModel[], names?: Record<string, string>): string[] {
  return nameTypes(crds, { names })
    .flatMap(({ types }) => types)
    .filter(
      ({ name, path, body }) => name !== path && (name !== path.replace('.spec', 'Spec') || body.form === 'alias'),
    )
    .map(({ name, body }) => {
      return body.form === 'alias' && body.type.form === 'named' ? `${name} = ${body.type.type.name}` : name
    })
    .sort()
}

const [a, b, c, d] = [strings('a'), strings('b'), strings('c'), strings('d')] as [Json, Json, Json, Json]
const condition = strings('lastTransitionTime message reason status type')
const requirement = object({ key: string, operator: string, values: list(string) })
const selector = object({ matchExpressions: list(requirement), matchLabels: map(string) })

describe('names from paths', () => {
  test.each<[string, Json, string[]]>([
    ['the kind and the field', { backup: a }, ['WidgetBackup']],
    ['an element is singular', { ports: list(a), policies: map(list(b)) }, ['WidgetPolicy', 'WidgetPort']],
    ['two words are not qualified at any depth', { pool: object({ nodeSize: a }) }, ['WidgetNodeSize', 'WidgetPool']],
    ['one word is qualified by its parent', { pool: object({ size: a }) }, ['WidgetPool', 'WidgetPoolSize']],
    ['no repeated word', { widgetRef: a }, ['WidgetRef']],
    ['never the name of the kind', { widget: a }, ['WidgetSpecWidget']],
    ['never a name that the kind exports', { kind: a, list: b }, ['WidgetSpecKind', 'WidgetSpecList']],
    [
      'the shorter path wins',
      { tlsConfig: a, web: object({ tlsConfig: b }) },
      ['WidgetTlsConfig', 'WidgetWeb', 'WidgetWebTlsConfig'],
    ],
    [
      'equal paths are both qualified',
      { grpc: object({ tlsConfig: a }), web: object({ tlsConfig: b }) },
      ['WidgetGrpc', 'WidgetGrpcTlsConfig', 'WidgetWeb', 'WidgetWebTlsConfig'],
    ],
    [
      'keys that differ only in spelling',
      { aB: a, a_b: b, 'a-b': c, AB: d },
      ['WidgetAB', 'WidgetADashB', 'WidgetAUnderscoreB', 'WidgetUpperAB'],
    ],
    ['a list beside its singular', { port: a, ports: list(b) }, ['WidgetPort', 'WidgetPorts']],
    ['keys without letters', { '*': a, '2fa': b }, ['Widget2fa', 'WidgetStar']],
  ])('%s', (_, fields, names) => {
    expect(getNestedTypeNames([createCrdWithSpec(fields)])).toEqual(names)
  })

  test('spec takes precedence over status', () => {
    const widget = createCrdModel('Widget', object({ spec: object({ nodePool: a }), status: object({ nodePool: b }) }))
    expect(getNestedTypeNames([widget])).toEqual(['WidgetNodePool', 'WidgetStatus', 'WidgetStatusNodePool'])
  })

  test("a defaulted variant's name is never another type's", () => {
    const names = getNestedTypeNames([
      createCrdWithSpec({ pool: a }),
      createCrdWithSpec({ widgetPool: b }, 'Defaulted'),
    ])
    expect(names).toEqual(['DefaultedWidgetPool', 'WidgetSpecPool'])
  })
})

describe('a shape that repeats', () => {
  test.each<[string, Json, string[]]>([
    ['is named by its shortest path', { deep: object({ er: a }), top: a }, ['WidgetDeep', 'WidgetTop']],
    ['and then alphabetically', { primary: a, backup: a }, ['WidgetBackup']],
    ['regardless of its descriptions', { one: object({ a: { ...string, description: 'A' } }), two: a }, ['WidgetOne']],
    [
      'regardless of nullable or a default on the object itself',
      { one: { ...a, nullable: true, default: {} }, two: a },
      ['WidgetOne'],
    ],
    [
      'unless a default differs',
      { one: object({ a: { ...string, default: 'x' } }), two: a },
      ['WidgetOne', 'WidgetTwo'],
    ],
    ['or a bound', { one: object({ a: { ...string, maxLength: 1 } }), two: a }, ['WidgetOne', 'WidgetTwo']],
    ['or what is required', { one: { ...a, required: ['a'] }, two: a }, ['WidgetOne', 'WidgetTwo']],
    ['or the title', { one: { ...a, title: 'One' }, two: { ...a, title: 'Two' } }, ['One', 'Two']],
  ])('%s', (_, fields, names) => {
    expect(getNestedTypeNames([createCrdWithSpec(fields)])).toEqual(names)
  })

  test.each([
    ['HTTPRoute GRPCRoute', 'parentRef', 'RouteParentRef'],
    ['Kafka KafkaBridge', 'logging', 'KafkaLogging'],
    ['Gadget Widget', 'parentRef', 'ParentRef'],
    ['Gadget Widget', 'storage', 'GadgetStorage'],
  ])('in the kinds %s, %s is a %s', (kinds, key, name) => {
    expect(
      getNestedTypeNames(kinds.split(' ').map((kind) => createCrdWithSpec({ [key]: a, [kind]: string }, kind))),
    ).toEqual([name])
  })

  test('a shared spec is an alias', () => {
    expect(
      getNestedTypeNames([createCrdWithSpec({ size: integer }), createCrdWithSpec({ size: integer }, 'Gadget')]),
    ).toEqual(['WidgetSpec = GadgetSpec'])
  })
})

describe('Kubernetes types', () => {
  test.each<[string, Json, string[]]>([
    ['by their fields', { pods: selector }, ['LabelSelector', 'LabelSelectorRequirement']],
    [
      'of any Kubernetes version',
      { resources: object({ claims: list(string), limits: a, requests: a }) },
      ['ResourceRequirements', 'WidgetResourcesLimits'],
    ],
    ['not with a field of their own', { resources: strings('limits requests tier') }, ['WidgetResources']],
    [
      'by their key if the fields are ambiguous',
      { owner: strings('name'), secretRef: strings('name') },
      ['LocalObjectReference', 'WidgetOwner = LocalObjectReference'],
    ],
    [
      'identical shapes are declared once',
      { pods: selector, term: object({ matchExpressions: list(requirement), matchFields: list(requirement) }) },
      ['LabelSelector', 'LabelSelectorRequirement', 'NodeSelectorRequirement', 'NodeSelectorTerm'],
    ],
    [
      'a second variant is qualified',
      { conditions: list(condition), node: object({ conditions: list({ ...condition, required: ['type'] }) }) },
      ['Condition', 'WidgetCondition', 'WidgetNode'],
    ],
    [
      'a title takes precedence',
      { conditions: list(condition), rule: { ...a, title: 'Condition' } },
      ['Condition', 'WidgetCondition'],
    ],
  ])('%s', (_, fields, names) => {
    expect(getNestedTypeNames([createCrdWithSpec(fields)])).toEqual(names)
  })
})

describe('titles', () => {
  const mode = { ...string, enum: ['on', 'off'], title: 'Mode' }
  test.each<[string, Json, string[]]>([
    ['become type names', { x: { ...a, title: 'node pool (v2)' } }, ['NodePoolV2']],
    ['name an enum once', { x: mode, y: { ...mode, default: 'on' } }, ['Mode']],
    [
      'name a map or list',
      { x: map(string, { title: 'Labels' }), y: list(string, { title: 'Args' }) },
      ['Args', 'Labels'],
    ],
    ['do not name a plain scalar', { x: { ...integer, title: 'Replicas' } }, []],
    ['are qualified on a conflict with a global type', { x: { ...a, title: 'Record' } }, ['WidgetRecord']],
    [
      'are qualified on a conflict with an export of the kind',
      { x: { ...a, title: 'WidgetList' } },
      ['WidgetXWidgetList'],
    ],
    ['are qualified if they start with a digit', { x: { ...a, title: '2fa' } }, ['Widget2fa']],
    [
      'are qualified on a conflict with a shorter path',
      { x: object({ y: { ...a, title: 'T' } }), z: { ...b, title: 'T' } },
      ['T', 'WidgetT', 'WidgetX'],
    ],
  ])('%s', (_, fields, names) => {
    expect(getNestedTypeNames([createCrdWithSpec(fields)])).toEqual(names)
  })

  test("a spec's title is an alias", () => {
    expect(getNestedTypeNames([createCrdModel('Widget', object({ spec: { ...a, title: 'Plan' } }))])).toEqual([
      'Plan = WidgetSpec',
    ])
  })
})

describe('the names setting', () => {
  const widget = createCrdWithSpec({ ports: list(a), spare: a, rule: { ...b, title: 'Rule' }, size: integer })
  test.each<[Record<string, string>, string[]]>([
    [{ 'Widget.spec.spare': 'Port' }, ['Port', 'Rule']],
    [{ 'Widget.spec.rule': 'Check' }, ['Check', 'WidgetPort']],
    [{ 'Widget.spec.ports': 'Rule' }, ['Rule', 'WidgetRule']],
    [{ 'Widget.spec.ports': 'Port', 'Widget.spec.spare': 'Spare' }, ['Port', 'Rule', 'Spare = Port']],
    [{ 'Widget.spec': 'Plan' }, ['Plan = WidgetSpec', 'Rule', 'WidgetPort']],
    [{ 'example.com/v1/Widget.spec.ports': 'New', 'Widget.spec.ports': 'Old' }, ['New', 'Rule']],
  ])('%j', (names, expected) => {
    expect(getNestedTypeNames([widget], names)).toEqual(expected)
  })

  test.each([
    ['Widget.spec.prots', 'Port', /no type is declared at this path/],
    ['Widget.spec.size', 'Size', /no type is declared at this path/],
    ['example.com/v2/Widget.spec.ports', 'Port', /no type is declared at this path/],
    ['Widget.spec.ports', 'WidgetList', /the name WidgetList is already in use/],
    ['Widget.spec.ports', 'Promise', /the name Promise is already in use/],
    ['Widget.spec.ports', 'X {}', /is not a type name/],
  ])('rejects %s: %s', (key, name, message) => {
    expect(() => nameTypes([widget], { names: { [key]: name } })).toThrow(message)
  })
})

describe('the names of a kind', () => {
  const getKindNames = (...crds: CrdModel[]) => nameTypes(crds)[0]!.kinds.map(({ names }) => names)

  test.each([
    ['my-kind', 'MyKind'],
    ['widget', 'Widget'],
    ['DNSIndex', 'DNSIndex'],
    ['Record', 'Record'],
  ])('%s is the type %s', (kind, type) => {
    expect(getKindNames(createCrdWithSpec({}, kind))).toMatchObject([
      { type, spec: `${type}Spec`, descriptor: `${type}Kind` },
    ])
  })

  test('get an underscore on a conflict with another kind', () => {
    const others = ['WidgetSpec', 'WidgetList', 'WidgetKind', 'DefaultedWidget'].map((kind) =>
      createCrdWithSpec({}, kind),
    )
    const widget = createCrdWithSpec({}, 'Widget', { names: { listKind: 'WidgetCollection' } })
    expect(getKindNames(widget, ...others).find(({ type }) => type === 'Widget')).toMatchObject({
      spec: 'Widget_Spec',
      list: 'WidgetCollection',
      descriptor: 'Widget_Kind',
      defaulted: 'Defaulted_Widget',
    })
  })
})

test('names do not depend on the order of the CRDs, or on other versions', () => {
  const crds = [
    createCrdWithSpec({ tlsConfig: a, conditions: list(condition) }),
    createCrdWithSpec({ tlsConfig: a, conditions: list({ ...condition, required: ['type'] }) }, 'Gadget'),
  ]
  const unserved = createCrdWithSpec({ other: b }, 'Old', { version: { served: false } })
  expect(getNestedTypeNames(crds)).toEqual(['Condition', 'TlsConfig', 'WidgetCondition'])
  expect(getNestedTypeNames([unserved, ...crds.toReversed()])).toEqual(getNestedTypeNames(crds))
})
