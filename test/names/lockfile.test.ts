import { EMPTY_LOCKFILE, parseLockfile, printLockfile } from '@crdkit/generator/internal/typescript'
import { describe, expect, test } from 'vitest'
import { createCrdModel, createCrdWithSpec, type Json, list, map, object, string, strings } from '../generated/crds.ts'
import { expandNamedType, generateRelease, type Release } from './support.ts'

const [a, b] = [strings('a'), strings('b')] as [Json, Json]

/** Generates a release of `Widget` for each of `specs`, the fields of its `spec`, and returns the last. */
function generateLastRelease(...specs: Json[]): Release {
  return specs.reduce<Release | undefined>(
    (previous, spec) => generateRelease([createCrdWithSpec(spec)], previous),
    undefined,
  )!
}

const getExpandedType = ({ types }: Release, name: string) => types.has(name) && expandNamedType(types.get(name)!)

describe('a name', () => {
  test.each<[string, Json[], Record<string, string | false>]>([
    [
      'is not taken by a shorter path',
      [{ web: object({ auth: a }) }, { web: object({ auth: a }), webAuth: b }],
      { WidgetWebAuth: '{a:string}', WidgetSpecWebAuth: '{b:string}' },
    ],
    [
      'keeps its canonical path when its shape splits',
      [{ y: a }, { x: a, y: a }, { x: b, y: a }],
      { WidgetY: '{a:string}' },
    ],
    ['moves to another of its paths', [{ x: a, y: a }, { y: b }], { WidgetX: '{b:string}', WidgetY: false }],
    [
      'moves to a path that it had through its parent',
      [
        { x: object({ in: a }), y: object({ in: a }) },
        { x: strings('c'), y: object({ in: b }) },
      ],
      { WidgetXIn: '{b:string}' },
    ],
    [
      'is not reassigned after its path is removed',
      [{ web: object({ auth: a }) }, { z: b }, { webAuth: b, z: a }],
      { WidgetWebAuth: false },
    ],
    ['is restored with its path', [{ x: a, y: b }, { x: a }, { x: a, y: a }], { WidgetY: '{a:string}' }],
    ['follows an object that becomes a map', [{ x: a }, { x: map(string) }], { WidgetX: 'map<string>' }],
    [
      'is kept after its title is removed',
      [{ ports: list(a, { title: 'Many' }) }, { ports: list(a) }],
      { Many: 'array<{a:string}>', WidgetPort: '{a:string}' },
    ],
    [
      'is exported together with a new title',
      [{ x: a }, { x: { ...a, title: 'Plan' } }],
      { Plan: '{a:string}', WidgetX: '{a:string}' },
    ],
  ])('%s', (_, specs, expectedTypes) => {
    const last = generateLastRelease(...specs)
    expect(Object.fromEntries(Object.keys(expectedTypes).map((name) => [name, getExpandedType(last, name)]))).toEqual(
      expectedTypes,
    )
  })

  test('is an alias where shapes have merged, and keeps its field', () => {
    const { code } = generateLastRelease({ x: a, y: b }, { x: a, y: a })
    expect(code).toContain('export type WidgetY = WidgetX\n')
    expect(code).toContain('  x?: WidgetX\n  y?: WidgetY\n')
  })

  test('keeps its variant when the last default is removed', () => {
    const { code, warnings } = generateLastRelease({ x: object({ a: { ...string, default: '' } }) }, { x: a }, { x: a })
    for (const name of ['WidgetX', 'WidgetSpec', 'WidgetList'])
      expect(code).toContain(`type Defaulted${name} = ${name}\n`)
    expect(warnings).toEqual([])
  })

  test('is not taken by a new kind, with a warning', () => {
    const kinds = [
      createCrdWithSpec({ ports: list(a) }),
      createCrdModel('WidgetPort', b),
      createCrdModel('WidgetSpec', b),
    ]
    const next = generateRelease(kinds, generateLastRelease({ ports: list(a) }))
    expect(next.kinds.map(({ names }) => [names.type, names.spec])).toEqual([
      ['Widget', 'WidgetSpec'],
      ['WidgetPort_', 'WidgetPort_Spec'],
      ['WidgetSpec_', 'WidgetSpec_Spec'],
    ])
    expect(next.warnings).toEqual([
      'the new kind WidgetPort is exported as WidgetPort_, because WidgetPort refers to Widget.spec.ports[]',
      'the new kind WidgetSpec is exported as WidgetSpec_, because WidgetSpec refers to spec of Widget',
    ])
  })

  test('stays as an alias of the name in a setting', () => {
    const { code } = generateRelease([createCrdWithSpec({ x: a })], generateLastRelease({ x: a }), {
      'Widget.spec.x': 'Plan',
    })
    expect(code).toContain('export type WidgetX = Plan\n')
    expect(code).toContain('  x?: Plan\n')
  })

  test('is reassigned by a setting, with a warning', () => {
    const next = generateRelease([createCrdWithSpec({ x: a, y: b })], generateLastRelease({ x: a }), {
      'Widget.spec.y': 'WidgetX',
    })
    expect(getExpandedType(next, 'WidgetX')).toBe('{b:string}')
    expect(next.warnings).toEqual([
      'WidgetX of example.com/v1 referred to Widget.spec.x, and the names setting reassigns it to Widget.spec.y',
    ])
  })

  test('is free once its lines are deleted', () => {
    const { lockfile } = generateLastRelease({ web: object({ auth: a }) }, { z: a })
    const edited = lockfile.replace(/^WidgetWebAuth .*\n/gm, '')
    expect(
      getExpandedType(generateRelease([createCrdWithSpec({ webAuth: b })], { lockfile: edited }), 'WidgetWebAuth'),
    ).toBe('{b:string}')
  })
})

describe('the lockfile', () => {
  test('has a line for each use of a type, not for each occurrence', () => {
    const createBinaryTreeSchema = (depth: number): Json =>
      depth === 0 ? a : object({ l: createBinaryTreeSchema(depth - 1), r: createBinaryTreeSchema(depth - 1) })
    const { lockfile } = generateLastRelease({ tree: createBinaryTreeSchema(10) })
    expect(lockfile.match(/ also /g)).toHaveLength(10)
  })

  test('holds any key on one line of plain characters', () => {
    const spec = { 'a.b[] #\n\u001b\ud800\\u0041': a }
    const { lockfile } = generateLastRelease(spec)
    expect(lockfile).toMatch(/^[\n -~]*$/)
    const next = generateLastRelease(spec, spec)
    expect([next.lockfile, next.warnings]).toEqual([lockfile, []])
  })

  test('may have repeated lines and sections in any order, as after a merge', () => {
    const { lockfile } = generateLastRelease({ x: a, y: a })
    const lines = lockfile.slice(lockfile.indexOf(']\n') + 2).split('\n')
    const merged = `${lockfile}format 1\n[example.com/v1]\n${lines.reverse().join('\n')}`
    expect(generateRelease([createCrdWithSpec({ x: a, y: a })], { lockfile: merged }).lockfile).toBe(lockfile)
  })

  test('can be empty', () => {
    expect(parseLockfile('a', printLockfile(EMPTY_LOCKFILE))).toEqual(EMPTY_LOCKFILE)
  })

  test.each([
    ['<<<<<<< HEAD', /:4:1: .*merge conflict/],
    ['Widget-X is Widget.spec.x', /:4:1: "Widget-X" is not a type name/],
    ['X{};alert(1);// is Widget.spec.x', /:4:1: .* is not a type name/],
    ['Record is Widget.spec.x', /:4:1: a nested type cannot be named Record/],
    ['DefaultedPlan is Widget.spec.y', /:4:1: a nested type cannot be named DefaultedPlan/],
    ['Plan is Widget.spec.y', /:4:1: Plan is defined twice: here, and for Widget.spec.x/],
    ['Other is', /:4:1: .*cannot parse/],
    ['Other is colour of Widget', /:4:1: .*cannot parse/],
    ['Plan also nowhere', /:4:1: .*cannot parse/],
    ['[root]\nPlan example.com/v1', /:5:1: .*cannot parse/],
    ['format 2', /:4:1: .*has format 2, and this crdkit reads format 1/],
  ])('is rejected for %j', (line, message) => {
    const lockfile = `format 1\n[example.com/v1]\nPlan is Widget.spec.x\n${line}\n`
    expect(() => generateRelease([createCrdWithSpec({ x: a, y: b })], { lockfile })).toThrow(message)
  })

  test.each(['', '[example.com/v1]\n'])('is rejected without a format: %j', (lockfile) => {
    expect(() => generateRelease([createCrdWithSpec({ x: a })], { lockfile })).toThrow(/:1:1: not a type name lockfile/)
  })
})
