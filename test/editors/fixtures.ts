import { createCrdYaml } from '../cli/fixtures.ts'

const STRING = { type: 'string' }

export const HOSTILE_DESCRIPTION = '\u001b]0;title\u0007 ![image](https://example.com/a.png)\n```\n<b>bold</b>'

export const SITE_CRD: string = createCrdYaml('Site', {
  versions: ['v1beta1', 'v1'],
  spec: {
    type: 'object',
    description: 'A web site.',
    required: ['tier'],
    'x-kubernetes-validations': [{ rule: 'self.replicas < 5 || self.isPublic', message: 'too many replicas' }],
    properties: {
      'example.com/note': { ...STRING, description: HOSTILE_DESCRIPTION },
      isPublic: { type: 'boolean' },
      modes: { type: 'array', items: { ...STRING, enum: ['On', 'Auto'] } },
      ports: {
        type: 'array',
        items: { type: 'object', required: ['port'], properties: { name: STRING, port: { type: 'integer' } } },
      },
      replicas: { type: 'integer', description: 'The number of pods.', default: 2, minimum: 0, maximum: 9 },
      template: {
        type: 'object',
        'x-kubernetes-embedded-resource': true,
        'x-kubernetes-preserve-unknown-fields': true,
      },
      tier: { ...STRING, enum: ['Free', 'Paid'] },
      zones: { type: 'object', additionalProperties: { type: 'object', properties: { weight: { type: 'integer' } } } },
    },
  },
}).replace('plural: sites', 'plural: sites\n    shortNames: [st]')
