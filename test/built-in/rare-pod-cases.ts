// The rare cases of pods and workloads. rare-cases.test.ts sends them to the server.
import type { JsonValue } from '@crdkit/runtime'
import type { EdgeCase } from './edge-case.ts'

const WEB = 'spec.containers.0'
const WEB_FIELD = 'spec.containers[0]'
const TEMPLATE = 'spec.template.spec'
const APP_ARMOR = 'container.apparmor.security.beta.kubernetes.io/web'
const SECCOMP = 'seccomp.security.alpha.kubernetes.io/pod'
const COST = 'controller.kubernetes.io/pod-deletion-cost'
const NODE_TERMS = 'spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms'
const POD_TERMS = 'spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution'

/** Returns cases that set `path` to each of `validValues`, then to each of `invalidValues`, which fail at `field`. */
function createValueCases(
  seed: string,
  path: string,
  validValues: JsonValue[],
  invalidValues: JsonValue[],
  field = path,
): EdgeCase[] {
  const reportedField = field.replace(/\.(\d+)/g, '[$1]')
  return [
    ...validValues.map((value): EdgeCase => [seed, { [path]: value }]),
    ...invalidValues.map((value): EdgeCase => [seed, { [path]: value }, reportedField]),
  ]
}

const createAnnotations = (key: string, ...values: string[]): JsonValue[] => values.map((value) => ({ [key]: value }))
const createLimits = (limits: { [resource: string]: string }): JsonValue => ({ limits: { memory: '1Gi', ...limits } })

const FORMATS: EdgeCase[] = [
  ...createValueCases(
    'CronJob/nightly',
    'spec.schedule',
    [
      '@hourly',
      '@every 1h30m',
      ' 0  0 * * * ',
      '5/10 * * * SUN-sat',
      '1,,2 * * * *',
      '*-9 +1 31 2 ?',
      '0-59/61 * * * *',
    ],
    [
      '@reboot',
      '@every day',
      '@daily ',
      '* * * *',
      '0 0 * * * *',
      '60 * * * *',
      '0 24 * * *',
      '0 0 0 * *',
      '0 0 * * 7',
    ],
  ),
  ...createValueCases(
    'CronJob/nightly',
    'spec.schedule',
    [],
    ['5-1 * * * *', '*/0 * * * *', '1/2/3 * * * *', '1-2-3 * * * *', '0 0 L * *', '0 0 * mon *', 'TZ=UTC 0 0 * * *'],
  ),
  ...createValueCases(
    'CronJob/nightly',
    'spec.timeZone',
    ['UTC', 'Etc/GMT+5', 'Asia/Kolkata', 'America/Argentina/Buenos_Aires'],
    ['', 'Local', 'utc', 'PST', 'Europe/BERLIN', 'Europe/Atlantis', '+01:00', 'UTC+1'],
  ),
  ...createValueCases(
    'Job/indexed',
    'spec.successPolicy.rules.0.succeededIndexes',
    ['0-5', '1,2'],
    ['0-6', '2,1', '1-1,3', '1,1', '1, 2', '1,2,', '0-2-4'],
  ),
  ...createValueCases('Job/indexed', 'metadata.name', ['x'.repeat(61)], ['x'.repeat(62), 'a.b']),
  ...createValueCases('Job/once', 'metadata.name', ['x'.repeat(63)], ['x'.repeat(64)], 'spec.template.labels'),
  ...createValueCases('CronJob/nightly', 'metadata.name', ['x'.repeat(52)], ['x'.repeat(53)]),
  ...createValueCases(
    'Pod/configured',
    'spec.dnsConfig.searches.0',
    ['.', 'a_b.c', '_a._b.'],
    ['..', '__a', 'a_', 'A.b'],
  ),
  ...createValueCases(
    'Pod/configured',
    'spec.hostAliases.0.ip',
    ['010.0.0.1', '::ffff:1.2.3.4'],
    ['fe80::1%eth0', '1.2.3'],
  ),
  ...createValueCases('Pod/configured', `${WEB}.env.0.name`, ['1 a-b.c'], ['A=B', 'É']),
  ...createValueCases('Pod/configured', `${WEB}.envFrom.1.secretRef.name`, ['tokens-'], ['-tokens']),
  ...createValueCases(
    'Pod/configured',
    `${WEB}.env.1.valueFrom.fieldRef.fieldPath`,
    ['spec.host', 'status.podIPs', "metadata.annotations['Example.com/A']"],
    ['metadata.labels', 'status.phase', 'metadata.labels.app', 'metadata.labels["app"]', "spec.nodeName['a']"],
  ),
  ...createValueCases(
    'Pod/windows',
    'spec.securityContext.windowsOptions.runAsUserName',
    ['Container User', 'shops.Example.internal\\till', 'x'.repeat(104)],
    ['a\\b\\c', '\\till', 'shop\\', '. .', 'a@b', 'a\tb', '.shop\\till', 'x'.repeat(105)],
  ),
  ...createValueCases(
    'PodTemplate/networked-storage',
    'template.spec.volumes.2.iscsi.iqn',
    [`naa.${'0'.repeat(32)}`, 'iqn.2020-01.com.example:a:b', 'iqniqn.2020-01.com.example:a'],
    ['iqn.2020-01.com.example', 'eui.01'],
  ),
  ...createValueCases(
    'Deployment/rolling',
    'spec.strategy.rollingUpdate.maxUnavailable',
    ['100%'],
    ['101%', '1', '1.5%'],
  ),
  ...createValueCases('Deployment/rolling', 'spec.strategy.rollingUpdate.maxSurge', ['200%'], ['-1%']),
]

const ANNOTATIONS: EdgeCase[] = [
  ...createValueCases(
    'Pod/plain',
    'metadata.annotations',
    createAnnotations(COST, '0', '-007', '2147483647'),
    createAnnotations(COST, '+1', '01', '2147483648', ''),
    `metadata.annotations[${COST}]`,
  ),
  ...createValueCases(
    'Deployment/rolling',
    'spec.template.metadata.annotations',
    createAnnotations(APP_ARMOR, '', 'localhost/'),
    createAnnotations(APP_ARMOR, 'docker/default'),
    `spec.template.annotations[${APP_ARMOR}]`,
  ),
  ...createValueCases(
    'Pod/plain',
    'metadata.annotations',
    createAnnotations(SECCOMP, 'docker/default'),
    createAnnotations(SECCOMP, '', 'localhost/../a'),
    `metadata.annotations.${SECCOMP}`,
  ),
  [
    'Pod/confined',
    { 'spec.securityContext.seccompProfile.type': 'Unconfined' },
    'spec.securityContext.seccompProfile.type',
  ],
  [
    'Deployment/rolling',
    {
      'spec.template.metadata.annotations': { [SECCOMP]: 'runtime/default' },
      'spec.template.spec.securityContext': { seccompProfile: { type: 'Unconfined' } },
    },
    'spec.template.spec.securityContext.seccompProfile.type',
  ],
]

const RESOURCES: EdgeCase[] = [
  ['Pod/plain', { [`${WEB}.resources`]: { limits: { 'hugepages-2Mi': '2Mi' } } }, `${WEB_FIELD}.resources`],
  [
    'Pod/plain',
    { [`${WEB}.resources`]: createLimits({ 'hugepages-2Mi': '3Mi' }) },
    `${WEB_FIELD}.resources.limits[hugepages-2Mi]`,
  ],
  [
    'Pod/plain',
    { [`${WEB}.resources`]: createLimits({ 'hugepages-big': '2Mi' }) },
    `${WEB_FIELD}.resources.limits[hugepages-big]`,
  ],
  [
    'Pod/plain',
    { [`${WEB}.resources`]: createLimits({ 'example.com/gpu': '0.5' }) },
    `${WEB_FIELD}.resources.limits[example.com/gpu]`,
  ],
  ['Pod/plain', { [`${WEB}.resources`]: createLimits({ 'example.com/gpu': '0.9999' }) }],
  ['Pod/plain', { [`${WEB}.resources`]: { requests: { 'kubernetes.io/batteries': '0.5' } } }],
  ['Pod/plain', { [`${WEB}.resources`]: { requests: { 'example.com/gpu': '1' } } }, `${WEB_FIELD}.resources.limits`],
  ['Pod/plain', { [`${WEB}.resources`]: { requests: { cpu: '0.0009' }, limits: { cpu: '0.0001' } } }],
  ['Pod/plain', { [`${WEB}.resources`]: createLimits({ cpu: '1' }), 'spec.resources': {} }],
  ['Pod/plain', { 'spec.resources': { requests: { 'hugepages-2Mi': '2Mi', cpu: '1' } } }, 'spec.resources.limits'],
  ['Pod/plain', { 'spec.overhead': { 'hugepages-2Mi': '2Mi' } }, 'spec.overhead'],
  ...createValueCases('Pod/sized', 'spec.resources.requests.cpu', ['1500m'], ['1499m'], 'spec.resources.requests[cpu]'),
  ['Pod/sized', { 'spec.resources.limits.hugepages-2Mi': '32Mi' }, 'spec.resources.limits[hugepages-2Mi]'],
  ['Pod/sized', { [`${WEB}.resources.claims.3`]: { name: 'nic' } }, `${WEB_FIELD}.resources.claims[3]`],
]

const COMBINATIONS: EdgeCase[] = [
  ['Pod/plain', { [`${WEB}.restartPolicy`]: 'Never', 'spec.hostnameOverride': 'Not Checked' }],
  [
    'Pod/plain',
    { 'spec.volumes': [{ name: 'a', image: {} }], [`${WEB}.volumeMounts`]: [{ name: 'a', mountPath: '' }] },
  ],
  [
    'Pod/plain',
    { 'spec.terminationGracePeriodSeconds': -5, [`${WEB}.lifecycle`]: { preStop: { sleep: { seconds: 1 } } } },
  ],
  [
    'Pod/mirrored',
    { 'spec.securityContext.sysctls.0.name': 'net/ipv4/ip_forward' },
    'spec.securityContext.sysctls[0].name',
  ],
  ['Pod/mirrored', { 'spec.securityContext.sysctls.0.name': 'kernel.msgmax' }, 'spec.securityContext.sysctls[0].name'],
  ['Pod/mirrored', { 'spec.securityContext.sysctls.0.name': 'kernel.shm_next_id' }],
  ['Pod/confined', { [`${WEB}.securityContext.capabilities.add`]: ['SYS_ADMIN'] }],
  ['Pod/confined', { [`${WEB}.securityContext.capabilities.add`]: ['CAP_SYS_ADMIN'] }, `${WEB_FIELD}.securityContext`],
  ['Pod/windows', { 'spec.securityContext': null }, 'spec'],
  ['Pod/placed', { [`${POD_TERMS}.0.matchLabelKeys`]: ['app'] }, `${POD_TERMS}[0][0]`],
  ['Pod/placed', { [`${POD_TERMS}.0.mismatchLabelKeys`]: ['app'] }],
  [
    'Pod/placed',
    { 'spec.topologySpreadConstraints.0.matchLabelKeys': ['app'] },
    'spec.topologySpreadConstraints[0][0]',
  ],
  ['Pod/placed', { 'spec.topologySpreadConstraints.0.matchLabelKeys': ['app'], 'metadata.labels': null }],
  [
    'Deployment/rolling',
    { 'spec.strategy': { rollingUpdate: { maxSurge: '00%', maxUnavailable: 0 } } },
    'spec.strategy.rollingUpdate.maxUnavailable',
  ],
  [
    'DaemonSet/agent',
    { 'spec.updateStrategy': { rollingUpdate: { maxSurge: 1 } } },
    'spec.updateStrategy.rollingUpdate.maxSurge',
  ],
  ['DaemonSet/agent', { 'spec.updateStrategy': { rollingUpdate: { maxSurge: '00%' } } }],
  ['DaemonSet/agent', { 'spec.updateStrategy': { type: 'OnDelete', rollingUpdate: { maxSurge: 'any' } } }],
  ['StatefulSet/db', { [`${TEMPLATE}.hostname`]: 'Not Checked', [`${TEMPLATE}.volumes.0`]: { name: 'log', nfs: {} } }],
  ['StatefulSet/db', { 'spec.updateStrategy.type': 'OnDelete' }, 'spec.updateStrategy.rollingUpdate'],
  ['ReplicationController/web', { 'spec.selector': null }],
  ['Job/once', { metadata: { generateName: 'x'.repeat(70) } }],
  ['Job/once', { 'spec.selector': { matchLabels: { 'job-name': 'once' } } }],
  ['Job/once', { 'spec.selector': { matchExpressions: [{ key: 'controller-uid', operator: 'Exists' }] } }],
  [
    'Job/once',
    { 'spec.template.metadata': { labels: { 'job-name': 'other' } } },
    'spec.template.metadata.labels[job-name]',
  ],
  ['Job/indexed', { 'spec.manualSelector': false }, 'spec.selector'],
  ['Job/indexed', { 'spec.completions': 100_001, 'spec.maxFailedIndexes': null }, 'spec.maxFailedIndexes'],
]

export const POD_CREATES: EdgeCase[] = [...FORMATS, ...ANNOTATIONS, ...RESOURCES, ...COMBINATIONS]

export const POD_UPDATES: EdgeCase[] = [
  [
    'Pod/plain',
    { [`${WEB}.image`]: 'other', 'spec.activeDeadlineSeconds': 5, 'spec.tolerations': [{ operator: 'Exists' }] },
  ],
  ['Pod/plain', { 'spec.nodeSelector': { disk: 'ssd' } }, 'spec'],
  ['Pod/plain', { [`${WEB}.lifecycle`]: { stopSignal: 'SIGHUP' } }],
  ['Pod/plain', { [`${WEB}.lifecycle`]: {} }, 'spec'],
  ['Pod/mirrored', { [`${WEB}.resources.limits.memory`]: '67108864' }],
  ['Pod/mirrored', { 'metadata.annotations': null }, 'metadata.annotations[kubernetes.io/config.mirror]'],
  [
    'Pod/placed',
    { 'spec.nodeSelector.disk': 'ssd', 'spec.schedulingGates': null, 'spec.tolerations.0.tolerationSeconds': 1 },
  ],
  ['Pod/placed', { [`${NODE_TERMS}.0.matchExpressions.2`]: { key: 'gpu', operator: 'Exists' } }],
  ['Pod/placed', { [`${NODE_TERMS}.0.matchFields`]: null }, `${NODE_TERMS}[0]`],
  ['Pod/placed', { [`${NODE_TERMS}.1`]: {} }, NODE_TERMS],
  ['StatefulSet/db', { 'spec.volumeClaimTemplates.0.spec.resources.requests.storage': '1073741824' }],
  ['StatefulSet/db', { 'spec.volumeClaimTemplates.0.spec.resources.requests.storage': '2Gi' }, 'spec'],
  ['Job/indexed', { 'spec.completions': 8, 'spec.parallelism': 8 }],
  ['Job/indexed', { 'spec.completions': 8 }, 'spec.completions'],
  [
    'Job/suspended',
    { [`${TEMPLATE}.affinity`]: null, [`${TEMPLATE}.nodeSelector.pool`]: 'fast', 'spec.suspend': false },
  ],
  ['Job/once', { [`${TEMPLATE}.nodeSelector`]: { pool: 'fast' }, 'spec.suspend': true }, 'spec.template'],
  ['CronJob/nightly', { 'spec.schedule': 'CRON_TZ=UTC 0 0 * * *', 'spec.timeZone': null }, 'spec.schedule'],
]
