import type { Path } from '@crdkit/runtime/internal'

/** The path of the pod template of each built-in kind that has one, by collection name. */
export const POD_TEMPLATE_PATHS: ReadonlyMap<string, Path> = new Map([
  ['cronjobs.batch', ['spec', 'jobTemplate', 'spec', 'template']],
  ['daemonsets.apps', ['spec', 'template']],
  ['deployments.apps', ['spec', 'template']],
  ['jobs.batch', ['spec', 'template']],
  ['podtemplates', ['template']],
  ['replicasets.apps', ['spec', 'template']],
  ['replicationcontrollers', ['spec', 'template']],
  ['statefulsets.apps', ['spec', 'template']],
])
