import { Workspace } from '@crdkit/validate'
import { dump } from 'js-yaml'
import { expect, test } from 'vitest'
import { createTempDirectory } from '../support/files.ts'

const PARAMETERS = { type: 'object', properties: { limit: { type: 'integer' } } }

function createTemplate(version: string, validation?: object): string {
  return dump({
    apiVersion: `templates.gatekeeper.sh/${version}`,
    kind: 'ConstraintTemplate',
    metadata: { name: 'limit' },
    spec: { crd: { spec: { names: { kind: 'Limit' }, validation } } },
  })
}

async function validateFiles(files: Record<string, string>) {
  const workspace = new Workspace({ rootDirectory: createTempDirectory(files) })
  return (await workspace.validate({ manifests: ['.'], strict: true, offline: true, allowMissingCrds: true }))
    .diagnostics
}

test.each([
  ['v1', { openAPIV3Schema: PARAMETERS }, { parameters: { limit: 1 }, match: { namespaces: ['kube-*'] } }, undefined],
  ['v1', { openAPIV3Schema: PARAMETERS }, { parameters: { limit: 'one' } }, 'spec.parameters.limit'],
  ['v1', { openAPIV3Schema: PARAMETERS }, { parameters: { other: 1 } }, 'spec.parameters.other'],
  ['v1', { openAPIV3Schema: PARAMETERS, legacySchema: true }, { parameters: { other: 1 } }, undefined],
  ['v1', undefined, { parameters: {} }, 'spec.parameters'],
  ['v1', undefined, { match: { namespaces: ['a*b'] } }, 'spec.match.namespaces[0]'],
  ['v1beta1', undefined, { parameters: { other: 1 } }, undefined],
  [
    'v1beta1',
    { openAPIV3Schema: { properties: { a: { type: 'array' } } } },
    { parameters: { a: [{ b: 1 }] } },
    undefined,
  ],
  [
    'v1beta1',
    { openAPIV3Schema: { properties: { a: { type: 'array' } } } },
    { parameters: { a: 1 } },
    'spec.parameters.a',
  ],
])('a %s template with %j validates the constraint %j', async (version, validation, spec, field) => {
  const constraint = { apiVersion: 'constraints.gatekeeper.sh/v1beta1', kind: 'Limit', metadata: { name: 'a' }, spec }
  const diagnostics = await validateFiles({ 'a.yaml': dump(constraint), 'b.yaml': createTemplate(version, validation) })
  expect(diagnostics.map(({ message }) => message)).toEqual(field ? [expect.stringContaining(field)] : [])
})

test("an error in a template's schema is reported once, at its line", async () => {
  const template = createTemplate('v1', { openAPIV3Schema: { type: 'object', properties: { limit: { type: 'int' } } } })
  const line = template.split('\n').findIndex((text) => text.endsWith('type: int')) + 1
  expect(await validateFiles({ 'template.yaml': template })).toMatchObject([{ range: { start: { line } } }])
})
