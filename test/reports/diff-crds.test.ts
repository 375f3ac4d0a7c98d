import { readFileSync } from 'node:fs'
import { CHECKS, CounterexampleFinder, diffCrds } from '@crdkit/diff/internal'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { describe, expect, it } from 'vitest'
import { createWidgetDocument, integer, object, string } from './support/crds.ts'

/** Edits the `spec` of a CRD, and its first version. */
type Edit = (spec: any, v1: any) => unknown

const SCALE = { specReplicasPath: '.spec.size', statusReplicasPath: '.status.size' }
const COLUMN = { name: 'Size', type: 'integer', jsonPath: '.spec.size' }
const keepUnchanged: Edit = () => {}

function createCrd(edit: Edit): ReturnType<typeof parseCrdModel> {
  const document = createWidgetDocument(object({ size: integer(), note: string() }))
  edit(document.spec, document.spec.versions[0])
  document.metadata.name = `${document.spec.names.plural}.${document.spec.group}`
  return parseCrdModel(document)
}

const getRootSchema = (version: any): any => version.schema.openAPIV3Schema
const getSpecFields = (version: any): any => getRootSchema(version).properties.spec.properties
const combineEdits =
  (...edits: Edit[]): Edit =>
  (spec, v1) =>
    edits.map((edit) => edit(spec, v1))
const setNames =
  (overrides: object): Edit =>
  (spec) =>
    Object.assign(spec.names, overrides)
const setV1 =
  (overrides: object): Edit =>
  (_, v1) =>
    Object.assign(v1, overrides)
const setSizeKeywords =
  (overrides: object): Edit =>
  (_, v1) =>
    Object.assign(getSpecFields(v1).size, overrides)
const addV2 =
  (overrides: object, edit: (v2: any) => unknown = () => {}): Edit =>
  (spec, v1) => {
    spec.versions.push({ ...structuredClone(v1), name: 'v2', storage: false, ...overrides })
    edit(spec.versions[1])
  }
const addWebhook: Edit = (spec) => {
  const clientConfig = { service: { name: 'convert', namespace: 'default' } }
  spec.conversion = { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } }
}
const moveStorageToV2 = (edit?: (v2: any) => unknown): Edit =>
  combineEdits(addV2({ storage: true }, edit), setV1({ storage: false }))
const removeNote = (version: any): unknown => delete getSpecFields(version).note
const addStatus = setV1({ subresources: { status: {} } })
const addScale = setV1({ subresources: { scale: SCALE } })
const declareStatus: Edit = (_, v1) => Object.assign(getRootSchema(v1).properties, { status: object({}) })
const requireStatus: Edit = (_, v1) => Object.assign(getRootSchema(v1), { required: ['status'] })
const addExtraField = (version: any): unknown => Object.assign(getSpecFields(version), { extra: string() })
const addStatusDefault: Edit = (_, v1) =>
  Object.assign(getRootSchema(v1).properties, { status: object({}, { default: {} }) })

const CASES: [name: string, old: Edit, next: Edit, findings: string[]][] = [
  ['scope', keepUnchanged, (spec) => Object.assign(spec, { scope: 'Cluster' }), ['breaking scope-changed']],
  ['kind', keepUnchanged, setNames({ kind: 'Gadget' }), ['breaking kind-changed']],
  ['listKind', keepUnchanged, setNames({ listKind: 'Widgets' }), ['breaking kind-changed']],
  ['plural', keepUnchanged, setNames({ plural: 'gadgets' }), ['breaking crd-removed']],
  [
    'removed names',
    setNames({ shortNames: ['w'], categories: ['all'] }),
    keepUnchanged,
    ['warning name-removed', 'warning name-removed'],
  ],
  ['names that are added or made explicit', keepUnchanged, setNames({ shortNames: ['w'], singular: 'widget' }), []],
  ['a new version', keepUnchanged, addV2({}), []],
  ['a removed version', addV2({}), keepUnchanged, ['breaking version-removed v2']],
  ['a removed version that was not served', addV2({ served: false }), keepUnchanged, ['warning other v2']],
  ['a version no longer served', addV2({}), addV2({ served: false }), ['breaking version-unserved v2']],
  [
    'a change in a version that is not served',
    addV2({ served: false }),
    addV2({ served: false }, removeNote),
    ['warning other v2 spec.note'],
  ],
  ['deprecation', keepUnchanged, setV1({ deprecated: true }), ['warning version-deprecated v1']],
  ['storage', addV2({}), moveStorageToV2(), ['warning storage-changed v2']],
  [
    'storage that prunes',
    keepUnchanged,
    moveStorageToV2(removeNote),
    ['warning storage-changed v2', 'breaking storage-drops-field v2 spec.note'],
  ],
  [
    'storage with a webhook',
    addWebhook,
    combineEdits(addWebhook, moveStorageToV2(removeNote)),
    ['warning storage-changed v2'],
  ],
  [
    'a new version that lacks a stored field',
    keepUnchanged,
    addV2({}, removeNote),
    ['warning versions-disagree v2 spec.note'],
  ],
  ['a field that storage lacks', addV2({}), addV2({}, addExtraField), ['breaking field-not-stored v2 spec.extra']],
  [
    'a new version with such a field',
    keepUnchanged,
    addV2({}, addExtraField),
    ['breaking field-not-stored v2 spec.extra'],
  ],
  ['a field that storage has always lacked', addV2({}, addExtraField), addV2({}, addExtraField), []],
  [
    'such a field with a webhook',
    combineEdits(addWebhook, addV2({})),
    combineEdits(addWebhook, addV2({}, addExtraField)),
    [],
  ],
  ['such a field in a version that is not served', keepUnchanged, addV2({ served: false }, addExtraField), []],
  [
    'a webhook that is still needed',
    combineEdits(addWebhook, addV2({}, removeNote)),
    addV2({}, removeNote),
    ['warning other', 'warning versions-disagree v2 spec.note'],
  ],
  [
    'an added status subresource',
    declareStatus,
    combineEdits(declareStatus, addStatus),
    ['breaking status-subresource v1'],
  ],
  ['a status subresource added with the field', keepUnchanged, combineEdits(declareStatus, addStatus), []],
  [
    'a status subresource added with a required field',
    keepUnchanged,
    combineEdits(declareStatus, addStatus, requireStatus),
    ['breaking status-subresource v1 status', 'breaking required-added v1 status'],
  ],
  ['a removed status subresource', addStatus, keepUnchanged, ['breaking status-subresource v1']],
  [
    'a required status, despite its default',
    combineEdits(addStatus, addStatusDefault),
    combineEdits(addStatus, addStatusDefault, requireStatus),
    ['breaking status-subresource v1 status'],
  ],
  ['a removed scale subresource', addScale, keepUnchanged, ['breaking scale-subresource v1']],
  ['a scale subresource on any integer', keepUnchanged, addScale, ['breaking scale-subresource v1 spec.size']],
  [
    'a bound that the scale subresource implied',
    addScale,
    combineEdits(addScale, setSizeKeywords({ minimum: 0, format: 'int32' })),
    [],
  ],
  [
    'a bound that it did not',
    addScale,
    combineEdits(addScale, setSizeKeywords({ minimum: 1 })),
    ['breaking bound-tightened v1 spec.size'],
  ],
  ['a scale subresource on a bounded one', setSizeKeywords({ minimum: 0, maximum: 9 }), addScale, []],
  [
    'a negative default for replicas',
    addScale,
    combineEdits(addScale, setSizeKeywords({ default: -1 })),
    ['breaking scale-subresource v1 spec.size', 'warning default-changed v1 spec.size'],
  ],
  [
    'a limit on the name',
    keepUnchanged,
    (_, v1) => Object.assign(getRootSchema(v1).properties, { metadata: object({ name: string({ maxLength: 9 }) }) }),
    ['breaking bound-tightened v1 metadata.name'],
  ],
  [
    'declaring what every object has',
    keepUnchanged,
    (_, v1) =>
      Object.assign(getRootSchema(v1), {
        required: ['metadata'],
        properties: { ...getRootSchema(v1).properties, kind: string(), metadata: object({}) },
      }),
    [],
  ],
  ['a printer column', setV1({ additionalPrinterColumns: [COLUMN] }), keepUnchanged, ['warning other v1']],
  [
    "a column's description",
    setV1({ additionalPrinterColumns: [COLUMN] }),
    setV1({ additionalPrinterColumns: [{ ...COLUMN, description: 'A' }] }),
    [],
  ],
  [
    'a selectable field',
    setV1({ selectableFields: [{ jsonPath: '.spec.note' }] }),
    keepUnchanged,
    ['warning other v1'],
  ],
]

describe('a change outside the schema of spec', () => {
  it.each(CASES)('%s', (_, old, next, expected) => {
    const findings = diffCrds([createCrd(old)], [createCrd(next)])
    const texts = findings.map(({ severity, check, version, path }) =>
      [severity, check, version, path].join(' ').trim(),
    )
    expect(texts).toEqual(expected)
  })

  it.each([
    ['is now kept', { nullable: true }],
    ['gets a default', { default: -1 }],
  ])("shows a null in a map that %s at the scale's own key, since no other is rejected", (_, change) => {
    const [old, next] = [{}, change].map((overrides) => {
      const spec = { type: 'object', additionalProperties: { ...integer(), ...overrides } }
      return [createCrd(combineEdits(addScale, (_, v1) => Object.assign(getRootSchema(v1).properties, { spec })))]
    })
    const finding = diffCrds(old!, next!).find(({ check }) => check === 'scale-subresource')!
    expect(new CounterexampleFinder(old!, next!).findCounterexample(finding)?.object.spec).toEqual({ size: null })
  })

  it('reports a removed CRD, and no finding for an added one', () => {
    const [widgets, gadgets] = [createCrd(keepUnchanged), createCrd(setNames({ kind: 'Gadget', plural: 'gadgets' }))]
    expect(diffCrds([widgets], [gadgets, widgets])).toEqual([])
    expect(diffCrds([gadgets, widgets], [widgets])).toMatchObject([
      { check: 'crd-removed', crd: 'gadgets.example.com' },
    ])
  })
})

it('has every check in the manual, under its severity', () => {
  const [, breaking = '', warning = ''] = readFileSync(new URL('../../docs/diff.md', import.meta.url), 'utf8').split(
    /^## (?:Breaking changes|Warnings)$/m,
  )
  const listed = Object.entries({ breaking, warning }).flatMap(([severity, section]) =>
    [...section.matchAll(/(?<=^\|[^|]*`)[a-z-]+(?=`)/gm)].map(([check]) => [check, severity]),
  )
  expect(Object.fromEntries(listed)).toEqual(CHECKS)
})
