// Server-side apply with `resourceVersion` and `managedFields` in the applied metadata, and of a `RawExtension`.
import { apply, get, type RequestSequences } from './request-sequence.ts'

const WIDGET = '/apis/example.com/v1/namespaces/$ns/widgets/a'
const CONFIG_MAP = '/api/v1/namespaces/$ns/configmaps/a'

const applyWidget = (metadata: object, colour = 'red', subresource = '') =>
  apply(`${WIDGET}${subresource}?fieldManager=ann`, {
    apiVersion: 'example.com/v1',
    kind: 'Widget',
    metadata: { name: 'a', ...metadata },
    spec: { colour },
  })
const applyConfigMap = (metadata: object, colour = 'red') =>
  apply(`${CONFIG_MAP}?fieldManager=ann`, {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'a', ...metadata },
    data: { colour },
  })

const METADATA_CASES: RequestSequences = Object.fromEntries(
  (
    [
      ['Widget', WIDGET, applyWidget],
      ['ConfigMap', CONFIG_MAP, applyConfigMap],
    ] as const
  ).flatMap(([kind, path, applyObject]) =>
    [{ resourceVersion: '1' }, { resourceVersion: null }, { resourceVersion: '' }, { managedFields: null }].map(
      (metadata) => [
        `${kind}: apply with metadata ${JSON.stringify(metadata)}`,
        [
          applyObject(metadata),
          applyObject(metadata),
          applyObject(metadata, 'blue'),
          applyObject({}, 'blue'),
          ...(kind === 'Widget' ? [applyWidget(metadata, 'blue', '/status')] : []),
          get(path),
        ],
      ],
    ),
  ),
)

const applyRevision = (manager: string, data: object) =>
  apply(`/apis/apps/v1/namespaces/$ns/controllerrevisions/a?fieldManager=${manager}`, {
    apiVersion: 'apps/v1',
    kind: 'ControllerRevision',
    metadata: { name: 'a' },
    revision: 1,
    data,
  })

export const APPLY_CASES: RequestSequences = {
  ...METADATA_CASES,
  'a RawExtension is one field': [applyRevision('ann', { a: { b: 1 } }), applyRevision('bob', { c: 2 })],
}
