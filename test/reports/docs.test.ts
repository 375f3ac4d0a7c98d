import { generateDocs } from '@crdkit/generator/internal/docs'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import { readDocuments } from '@crdkit/schema/internal/read'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  acceptsCreate,
  createWidgetDocument,
  INT_OR_STRING,
  integer,
  keyedBy,
  list,
  listYamlFiles,
  map,
  object,
  readCrds,
  rules,
  SCHEMAS_DIRECTORY,
  string,
  widgetCrd,
} from './support/crds.ts'
import { checkLinks, type RenderedPage, renderMarkdown } from './support/markdown.ts'

function renderPage(crd: CrdModel): RenderedPage {
  return renderMarkdown(generateDocs([crd]).find(({ path }) => path === 'example.com/v1.md')!.text)
}

describe('a page', () => {
  const port = object(
    { port: integer({ minimum: 1, maximum: 9, exclusiveMaximum: true }) },
    { title: 'Port', required: ['port'] },
  )
  const fields = {
    admin: port,
    class: string({
      description: 'Where it\nruns.\n\nOne of:\n- a\n- b',
      enum: ['y', '010'],
      ...rules('self == oldSelf'),
    }),
    limits: map({ ...INT_OR_STRING, maxLength: 9 }),
    ports: list(port, keyedBy('port')),
    size: integer({
      default: 3,
      nullable: true,
      'x-kubernetes-validations': [{ rule: 'self % 2 == 1', message: 'must be odd' }],
    }),
  }
  const document = createWidgetDocument(
    object(fields, { required: ['class', 'size'], anyOf: [{ required: ['class'] }, { required: ['ports'] }] }),
  )
  document.spec.versions[0].additionalPrinterColumns = [
    { name: 'Size', type: 'integer', jsonPath: '.spec.size', priority: 1 },
  ]
  const crd = parseCrdModel(document)
  const page = renderPage(crd)

  it('has each type once, and says where it appears', () => {
    expect(page.getTexts('h1, h2, h3')).toEqual(['example.com/v1', 'Widget', 'Types', 'Port', 'WidgetSpec'])
    expect(page.getTexts('p')).toEqual(expect.arrayContaining(['Appears in: WidgetSpec', 'Appears in: Widget']))
  })

  it.each([
    ['apiVersion\nrequired', 'string', 'Value: example.com/v1'],
    ['spec\noptional', 'WidgetSpec', 'At least one of: class is set; ports is set'],
    [
      'class\nrequired',
      'string',
      'Where it runs.\n\nOne of:\n- a\n- b\n\nImmutable\nValues: "y", "010"\nRule: self == oldSelf',
    ],
    ['limits\noptional', 'map of IntOrString', 'Each value: maximum length: 9'],
    ['ports\noptional', 'list of Port', 'Items are unique by port'],
    ['port\nrequired', 'integer', 'Minimum: 1\nMaximum: 9 (exclusive)'],
    ['size\noptional', 'integer, or null', 'Default: 3\nRule: self % 2 == 1 (must be odd)'],
    ['Size (with -o wide)', 'integer', '.spec.size', ''],
  ])('has a row for %j', (...row) => {
    expect(page.getRows()).toContainEqual(row)
  })

  it('has an example that passes when kubectl reads it', () => {
    const [example] = readDocuments(page.getTexts('pre')[0]!)
    expect(example).toMatchObject({ spec: { class: 'y' } })
    expect(acceptsCreate(crd, example)).toBe(true)
  })
})

describe("a CRD's text", () => {
  const markupFragments = [
    '|',
    '\\',
    '`',
    '``',
    '*',
    '_',
    '~~',
    '$',
    '#',
    '- ',
    '1. ',
    '=',
    '>',
    '<b>',
    '<name>',
    '<!--',
    '&amp;',
    '[a](b)',
    '![',
    '[^1]',
    'a',
    ' a',
    'é',
  ]
  const texts = fc
    .string({ unit: fc.constantFrom(...markupFragments), minLength: 1, maxLength: 5 })
    .map((text) => text.trim().replaceAll('  ', ' '))

  it('stays text in a paragraph, a cell and a piece of code', async () => {
    const getTagNames = (page: RenderedPage): string[] => page.selectElements('*').map(({ tagName }) => tagName)
    const renderPageWithText = (text: string): RenderedPage =>
      renderPage(
        widgetCrd(object({ [text]: string({ description: text, default: `x${text}` }) }, { description: text })),
      )
    const plain = getTagNames(renderPageWithText('plain'))
    const property = fc.property(texts, (text) => {
      const page = renderPageWithText(text)
      expect(getTagNames(page)).toEqual(plain)
      expect(page.getTexts('p')).toContain(text)
      expect(page.getRows()).toContainEqual([`${text}\noptional`, 'string', `${text}\n\nDefault: x${text}`])
    })
    await fc.assert(property, { seed: 1, numRuns: 80 })
  })

  it('cannot end the block of an example, or hold a control character', () => {
    const crd = widgetCrd(string({ description: 'a\u001b[31m\u202eb', enum: ['a\n```\n# b'] }))
    const page = renderPage(crd)
    expect(acceptsCreate(crd, readDocuments(page.getTexts('pre')[0]!)[0])).toBe(true)
    expect(page.getTexts('td').join()).toContain('a\\u001b[31m\\u202eb')
  })
})

describe('an example in a description', () => {
  const example = 'ramp:\n  steps: |\n\n    - <b>*600*</b> `a` </pre>\n\thold: 1h'
  const indentLines = (text: string): string => text.replace(/^/gm, '  ')
  const renderPageWithText = (description: string): RenderedPage =>
    renderPage(widgetCrd(object({ ramp: string({ description }) }, { description })))

  it.each([
    ['backticks', `Such as:\n\n\`\`\`yaml\n${example}\n\`\`\`\n\nSet it\nfirst.`],
    ['tildes', `Such as:\n~~~\n${example}\n~~~~\nSet it first.`],
    ['an indented fence', `Such as:\n${indentLines(`\`\`\`\n${example}\n\`\`\``)}\nSet it first.`],
    ['CRLF', `Such as:\n\`\`\`\n${example}\n\`\`\`\nSet it first.`.replaceAll('\n', '\r\n')],
  ])('keeps its lines with %s, in a paragraph and in a cell', (_, description) => {
    const page = renderPageWithText(description)
    expect(page.getTexts('td pre')).toContain(example)
    expect(page.getTexts('pre')).toContain(`${example}\n`)
    expect(page.getTexts('p')).toEqual(expect.arrayContaining(['Such as:', 'Set it first.']))
  })

  it('keeps its indentation without a fence', () => {
    const page = renderPageWithText('Such as:\n\n  ramp:\n    to: 600\nand so\non.')
    expect(page.getTexts('p').map((text) => text.replaceAll('\u00a0', ' '))).toContain(
      '  ramp:\n    to: 600\nand so on.',
    )
  })

  it('is text if its fence is not closed', () => {
    expect(renderPageWithText('Such as:\n```\n# a').getTexts('p')).toContain('Such as: ``` # a')
  })

  it('is never drawn as a diagram', () => {
    expect(renderPageWithText('```mermaid\ngraph TD\n```').selectElements('.language-mermaid')).toEqual([])
  })
})

describe('links', () => {
  it('distinguish headings that differ only in case, or that the page already has', () => {
    const createTitledSchema = (title: string): object => object({ a: string() }, { title })
    const files = generateDocs([
      widgetCrd(object({ a: createTitledSchema('Types'), b: createTitledSchema('URL'), c: createTitledSchema('Url') })),
    ])
    expect(files[1]?.text).toContain('[Url](#url-1)')
    expect(checkLinks(files).broken).toEqual([])
  })

  it('lead to each served version, the preferred one first', () => {
    const document = createWidgetDocument(string())
    const [v1] = document.spec.versions
    const createVersion = (name: string, more: object = {}): object => ({ ...v1, name, storage: false, ...more })
    document.spec.versions = [
      createVersion('v1alpha1', { deprecated: true }),
      v1,
      createVersion('v2'),
      createVersion('v3', { served: false }),
    ]
    const files = generateDocs([parseCrdModel(document)])
    expect(renderMarkdown(files[0]!.text).getRows()).toEqual([
      ['example.com/v2', 'Widget'],
      ['example.com/v1', 'Widget'],
      ['example.com/v1alpha1', 'Widget (deprecated)'],
    ])
    expect(checkLinks(files).broken).toEqual([])
  })

  it('all resolve in the reference of the five vendor CRD sets', () => {
    const { checked, broken } = checkLinks(generateDocs(readCrds(listYamlFiles(SCHEMAS_DIRECTORY))))
    expect(broken).toEqual([])
    expect(checked).toBeGreaterThan(500)
  })
})

describe('with a page for each kind', () => {
  const crds = readCrds(listYamlFiles(SCHEMAS_DIRECTORY).filter((file) => file.includes('yugabyte')))
  const getHeadings = (files: readonly { text: string }[]) =>
    files.flatMap(({ text }) => text.match(/^### .*/gm) ?? []).sort()

  it('has each type once, and links that all resolve', () => {
    const files = generateDocs(crds, { pagePerKind: true })
    expect(files).toHaveLength(crds.length + 2)
    expect(getHeadings(files)).toEqual(getHeadings(generateDocs(crds)))
    expect(checkLinks(files).broken).toEqual([])
  })

  it("links to a kind's other versions", () => {
    const document = createWidgetDocument(object({ a: string() }))
    document.spec.versions.push({ ...document.spec.versions[0], name: 'v2', storage: false })
    const files = generateDocs([parseCrdModel(document)], { pagePerKind: true })
    expect(files.find(({ path }) => path === 'example.com/v1/Widget.md')?.text).toContain('[v2](../v2.md)')
    expect(checkLinks(files).broken).toEqual([])
  })
})
