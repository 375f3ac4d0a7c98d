// The parser for Kubernetes' OpenAPI, and each emitter's output for its model.
import { execFileSync } from 'node:child_process'
import { readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { generateDocs } from '@crdkit/generator/internal/docs'
import { generateJsonSchemas } from '@crdkit/generator/internal/json-schema'
import { generateModules, generateTypeScript } from '@crdkit/generator/internal/typescript'
import { admit } from '@crdkit/runtime'
import { createKindFromModel, describeKind } from '@crdkit/schema/internal/model'
import { readSource } from '@crdkit/schema/internal/read'
import { Ajv } from 'ajv'
import GithubSlugger from 'github-slugger'
import { describe, expect, it } from 'vitest'
import { createGeneratedProject, getCompileErrors, importGeneratedModule, ROOT } from '../generated/compiler.ts'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'
import { loadBuiltInModels, readSchemas, SCHEMAS } from './kinds.ts'

const ORCHARD = readFileSync(join(ROOT, 'test/built-in/orchard-openapi.yaml'), 'utf8')
const recorded = loadBuiltInModels(readSchemas('recorded'))

const loadModels = (files: Record<string, string>) =>
  loadBuiltInModels(Object.entries(files).flatMap(([name, text]) => readSource(name, text)))
const createRulesFile = (types: string) => `apiVersion: crdkit.dev/v1\nkind: BuiltInRules\ntypes:\n  ${types}\n`
const createTree = (spec: object) => ({
  apiVersion: 'orchard.example.com/v1',
  kind: 'Tree',
  metadata: { name: 'a' },
  spec,
})

describe('rules', () => {
  it('are not needed', () => {
    const [model] = loadModels({ 'openapi.yaml': ORCHARD })
    expect(Object.keys(describeKind(model!, 'v1').builtIn!)).toEqual(['strategy'])
  })

  it('are merged across files, and import only the code that they name', () => {
    const [model] = loadModels({
      'openapi.yaml': ORCHARD,
      'a.yaml': createRulesFile(
        'orchard.v1.Branch: { checks: [{ for: leaves, maximum: 5 }], defaults: { leaves: null } }',
      ),
      'b.yaml': createRulesFile(
        'orchard.v1.Branch: { checks: [{ required: [name] }] }\n  orchard.v1.Tree: { nameRule: subdomainName }',
      ),
    })
    const { builtIn } = describeKind(model!, 'v1')
    expect([Object.keys(builtIn!.functions!), builtIn!.expressions]).toEqual([['subdomainName'], undefined])
    const kind = createKindFromModel(model!, 'v1')
    expect(admit(kind, createTree({ trunk: { name: 'a', branches: [{ leaves: 6 }] } }))).toMatchObject({
      issues: [{ field: 'spec.trunk.branches[0].leaves' }, { field: 'spec.trunk.branches[0].name' }],
    })
    expect(admit(kind, createTree({ trunk: { name: 'a' } }))).toHaveProperty('value.spec.trunk', { name: 'a' })
  })

  it.each([
    ['people.v1.Branch: {}', /4:3: the OpenAPI has no type "people.v1.Branch"\nDid you mean orchard.v1.Branch\?/],
    ['orchard.v1.Branch: { check: [] }', /4:24: unknown key "check"/],
    ['orchard.v1.Branch: { optional: [nam] }', /4:35: orchard.v1.Branch has no field "nam"/],
    ['orchard.v1.Branch: { defaults: { nam: a } }', /4:36: orchard.v1.Branch has no field "nam"/],
    ['orchard.v1.Branch: { nameRule: subdomainName }', /4:24: only a kind has a nameRule/],
    ['orchard.v1.Branch: { completedBy: toString }', /4:37: there is no function "toString"/],
    ['orchard.v1.Branch: { checks: [{ for: name }] }', /4:33: this check has no constraint/],
    ['orchard.v1.Branch: { checks: [{ min: 1 }] }', /4:35: unknown key "min"/],
    ['orchard.v1.Branch: { checks: [{ required: name }] }', /4:45: "required" must be a list/],
    [
      'orchard.v1.Branch: { checks: [{ for: twig, minimum: 1 }] }',
      /4:33: the "for" path "twig" does not exist in the type/,
    ],
    ['orchard.v1.Branch: { checks: [{ rule: self.name == }] }', /4:\d+: this is not CEL/],
  ])('report the source location of an error: %s', (entry, message) => {
    const readModels = () => loadModels({ 'openapi.yaml': ORCHARD, 'rules.yaml': createRulesFile(entry) })
    expect(readModels).toThrow(new RegExp(`^rules.yaml:${message.source}`))
  })
})

describe('the OpenAPI', () => {
  it.each([
    ["people.v1.Person'}", "people.v1.Nobody'}", /no input defines ".*Nobody"/],
    ['{group: orchard.example.com', '{group: ../orchard', /"..\/orchard" cannot be a group/],
    ['kind: Tree}]', "kind: 'Tree;'}]", /"Tree;" cannot be a kind/],
    ['{name: trees,', "{name: 'trees?a',", /"trees\?a" cannot be a plural/],
    ['photo: {type: string', 'photo: {type: text', /"type" must be one of/],
    ['required: [species]', 'required: species', /"required" must be a list/],
    [
      'Time: {type: string, format: date-time}',
      "Time: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}",
      /more than 500 deep/,
    ],
  ])('is rejected with its source location if %s becomes %s', (from, to, message) => {
    const readModels = () => loadModels({ 'openapi.yaml': ORCHARD.replace(from, to) })
    expect(readModels).toThrow(new RegExp(`^openapi.yaml:\\d+:\\d+: .*${message.source}`))
  })

  it('gives working code for unusual names, and for mutually recursive packages', async () => {
    const createRef = (id: string) => ({ $ref: `#/components/schemas/${id}` })
    const createStruct = (properties: object) => ({ type: 'object', description: '*/ @deprecated', properties })
    const schemas = {
      'a.v1.Knot': {
        ...createStruct({
          apiVersion: { type: 'string' },
          kind: { type: 'string' },
          metadata: createRef('a.v1.Kind'),
          spec: createRef('b.v1.Loop'),
        }),
        'x-kubernetes-group-version-kind': [{ group: 'example.com', version: 'v1', kind: 'Knot' }],
      },
      'a.v1.Kind': createStruct({ name: { type: 'string' } }),
      'a.v1.Loop': createStruct({ back: createRef('b.v1.Loop'), size: { type: 'integer', default: 2 } }),
      'b.v1.Loop': createStruct({
        forth: createRef('a.v1.Loop'),
        constructor: createRef('.. 9 lives'),
        ['__proto__']: { type: 'string' },
        whole: createRef('a.v1.Knot'),
      }),
      '.. 9 lives': createStruct({
        'a-b': createStruct({ c: { type: 'boolean' } }),
        toString: { type: 'string', enum: ['a'] },
      }),
    }
    const list = {
      kind: 'APIResourceList',
      groupVersion: 'example.com/v1',
      resources: [{ name: 'knots', kind: 'Knot', verbs: [] }],
    }
    const models = loadModels({
      'a.json': JSON.stringify({ openapi: '3.0.0', components: { schemas } }),
      'b.json': JSON.stringify(list),
    })
    const directory = createGeneratedProject(models)
    expect(getCompileErrors(directory)).toEqual([])
    const { defaultKnot } = await importGeneratedModule(directory)
    expect(defaultKnot({ spec: { forth: { back: { forth: {} } } } }).spec.forth.back.forth).toEqual({ size: 2 })

    const compiledFiles = generateModules(models, { joinBuiltInKinds: true }).flatMap((module) => module.compile())
    for (const [format, type] of [
      ['esm', 'module'],
      ['commonjs', 'commonjs'],
    ] as const) {
      const cwd = createTempDirectory({
        'package.json': JSON.stringify({ type }),
        ...Object.fromEntries(compiledFiles.map((files) => [files[format].path, files[format].text])),
      })
      symlinkSync(join(ROOT, 'packages/crdkit/node_modules'), join(cwd, 'node_modules'))
      const call = "require('./example.com/v1/index.js').defaultKnot({ spec: { forth: { back: { forth: {} } } } })"
      const args = ['--input-type=commonjs', '-p', `JSON.stringify(${call}.spec.forth.back.forth)`]
      expect(execFileSync(process.execPath, args, { cwd, encoding: 'utf8' })).toBe('{"size":2}\n')
    }
  })
})

describe('every recorded kind', () => {
  it('gives the same code in any order of the files', () => {
    expect(generateTypeScript(loadBuiltInModels(readSchemas('recorded').reverse()))).toEqual(
      generateTypeScript(recorded),
    )
  })

  it('has a reference whose links all resolve', () => {
    const pages = new Map(generateDocs(recorded).map(({ path, text }) => [path, text]))
    const targets = new Set(
      [...pages].flatMap(([path, text]) => {
        const slugger = new GithubSlugger()
        return [path, ...[...text.matchAll(/^#+ (.*)$/gm)].map(([, heading]) => `${path}#${slugger.slug(heading!)}`)]
      }),
    )
    const links = [...pages].flatMap(([path, text]) =>
      [...text.matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, to]) =>
        to![0] === '#' ? path + to : join(dirname(path), to!),
      ),
    )
    expect(links).toContain('core/v1.md#podtemplatespec')
    expect(links.filter((link) => !targets.has(link))).toEqual([])
  })

  it('has a JSON Schema that checks names and types', () => {
    const files = new Map(generateJsonSchemas(recorded).map(({ path, text }) => [path, JSON.parse(text)]))
    expect(files.size).toBe(recorded.length)
    const compileSchema = (path: string) => new Ajv({ strict: true }).compile(files.get(path))
    expect(compileSchema('apiextensions.k8s.io/customresourcedefinition_v1.json')({})).toBe(false)
    const isValid = compileSchema('v1/pod_v1.json')
    const createPod = (container: object) => ({ apiVersion: 'v1', kind: 'Pod', spec: { containers: [container] } })
    const accepted = [{ imagePullPolicy: '' }, { ports: null }, { resources: { limits: { cpu: 0.5, memory: '1Gi' } } }]
    expect(accepted.filter((container) => !isValid(createPod(container)))).toEqual([])
    expect(
      [{ imag: 'a' }, { tty: 'yes' }, { ports: [{ containerPort: '80' }] }].filter((each) => isValid(createPod(each))),
    ).toEqual([])
  })
})

describe('the command line', () => {
  const crd = join(ROOT, 'schemas/portworx')

  it('filters by the group `core`, takes CRDs in the same run, and writes only the types in use', async () => {
    const cwd = createTempDirectory()
    const filters = ['--group', 'core,*.libopenstorage.org', '--kind', 'secret,storagenode']
    expect(await runCrdkit(['generate', join(SCHEMAS, 'recorded'), crd, ...filters, '-o', '.'], { cwd })).toMatchObject(
      {
        status: 0,
        stderr: '',
      },
    )
    expect(Object.keys(readFiles(cwd)).filter((path) => !/index|_shared/.test(path))).toEqual([
      'core.libopenstorage.org/v1/StorageNode.ts',
      'core/v1/Secret.ts',
      'crdkit-names.txt',
    ])
    expect(Object.values(readFiles(cwd)).join()).not.toContain('PodSpec')
    expect(getCompileErrors(cwd)).toEqual([])
  })

  it('skips other OpenAPI documents next to CRDs, and names the accepted input if there is no other', async () => {
    const cwd = createTempDirectory({ 'pets.yaml': 'openapi: 3.1.0\ncomponents: { schemas: { Pet: 1 } }\n' })
    expect(await runCrdkit(['schema', 'pets.yaml', crd, '-o', 'out'], { cwd })).toMatchObject({ status: 0, stderr: '' })
    expect(await runCrdkit(['schema', 'pets.yaml', '-o', 'out'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('kubectl get --raw /openapi/v3'),
    })
  })
})
