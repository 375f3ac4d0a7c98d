// Random inputs of Pod Security and LimitRanger. Nearly all pass plain validation, so that they reach the plugins.
import type { RandomSource } from '../support/arbitraries/random.ts'

const LEVELS = ['privileged', 'baseline', 'baseline', 'restricted', 'restricted']
/** Each version that changes a check, and the one before it. */
const MINOR_VERSIONS = [0, 7, 8, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 99]
const SYSCTLS = `kernel.shm_rmid_forced kernel.msgmax net.core.somaxconn net.ipv4.ip_local_port_range
  net.ipv4.ip_local_reserved_ports net.ipv4.ip_unprivileged_port_start net.ipv4.ping_group_range net.ipv4.tcp_syncookies
  net.ipv4.tcp_fin_timeout net.ipv4.tcp_keepalive_intvl net.ipv4.tcp_keepalive_probes net.ipv4.tcp_keepalive_time
  net.ipv4.tcp_rmem net.ipv4.tcp_wmem net.ipv4.tcp_notsent_lowat net.ipv4.tcp_slow_start_after_idle`.split(/\s+/)
const CAPABILITIES = `AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP
  SETUID SYS_CHROOT NET_RAW SYS_TIME ALL CAP_CHOWN chown`.split(/\s+/)
const SELINUX_TYPES = ['container_t', 'container_init_t', 'container_kvm_t', 'container_engine_t', 'spc_t', '']
const PROFILES = [{ type: 'RuntimeDefault' }, { type: 'Unconfined' }, { type: 'Localhost', localhostProfile: 'p' }]
const VOLUME_SOURCES = [
  {},
  { emptyDir: {} },
  { configMap: { name: 'a' } },
  { secret: { secretName: 'a' } },
  { csi: { driver: 'a' } },
  { downwardAPI: {} },
  { projected: {} },
  { persistentVolumeClaim: { claimName: 'a' } },
  { hostPath: { path: '/a' } },
  { nfs: { server: 'a', path: '/a' } },
  { gitRepo: { repository: 'a' } },
  { gcePersistentDisk: { pdName: 'a' } },
]
/** In ascending order, and in mixed notations. 129Mi over 128Mi is a tie in the sixth decimal. */
const AMOUNTS = {
  cpu: ['0', '1m', '100m', '0.25', '333m', '1', '1100m', '2', '10'],
  memory: ['0', '1000', '64Mi', '100M', '128Mi', '129Mi', '1G', '1.5Gi', '4e9'],
  'ephemeral-storage': ['0', '1Ki', '1M', '10Mi', '1G', '1Gi', '2Gi', '10G', '1Ti'],
  storage: ['1', '1Ki', '1M', '10Mi', '1G', '1Gi', '2Gi', '10G', '1Ti'],
}
const POD_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'] as const
const WORKLOAD_KINDS = ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob', 'PodTemplate']

type Resource = keyof typeof AMOUNTS

export class RandomPods {
  readonly #random: RandomSource

  constructor(random: RandomSource) {
    this.#random = random
  }

  generateLabels(): Record<string, string> {
    const random = this.#random
    const pickVersion = () => (random.pickBoolean(0.25) ? 'latest' : `v1.${random.pick(MINOR_VERSIONS)}`)
    const entries = ['enforce', 'warn', 'audit'].flatMap((mode) => [
      [mode, this.#pickOptional(mode === 'enforce' ? 0.7 : 0.4, LEVELS)],
      [`${mode}-version`, random.pickBoolean(0.6) ? pickVersion() : undefined],
    ])
    return Object.fromEntries(
      entries.map(([name, value]) => [
        `pod-security.kubernetes.io/${name}`,
        this.#pickOptional(0.025, ['', 'Baseline', '1.30', 'v1.030', 'v2.0']) ?? value,
      ]),
    )
  }

  generateLimitRange() {
    const random = this.#random
    const limits = random.pickSubset(['Container', 'Pod', 'PersistentVolumeClaim'], 1, 3).map((type) => {
      const isClaim = type === 'PersistentVolumeClaim'
      const resources = isClaim ? (['storage'] as const) : random.pickSubset(POD_RESOURCES, 1, 2)
      const fields = type === 'Container' ? ['min', 'defaultRequest', 'default', 'max'] : ['min', 'max']
      const ratios = resources.map((resource) => [resource, this.#pickOptional(0.3, ['1', '1005m', '1.1', '3'])])
      const bounds = this.#generateAscending(fields, resources, isClaim ? 0.9 : 0.5)
      return { type, ...bounds, maxLimitRequestRatio: Object.fromEntries(ratios) }
    })
    return { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'limits' }, spec: { limits } }
  }

  generateClaim() {
    const resources = { requests: { storage: this.#random.pick(AMOUNTS.storage) } }
    const spec = { accessModes: ['ReadWriteOnce'], resources }
    return { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'claim' }, spec }
  }

  generatePod(name: string) {
    const { metadata, spec } = this.#generateTemplate()
    return { apiVersion: 'v1', kind: 'Pod', metadata: { ...metadata, name }, spec }
  }

  generateWorkload() {
    const kind = this.#random.pick(WORKLOAD_KINDS)
    // Few annotations agree with the profile fields, and a mismatch is a matter of plain validation.
    const { metadata, spec } = this.#generateTemplate()
    const template = { metadata: { labels: metadata.labels }, spec }
    const header = { kind, metadata: { name: 'workload' } }
    const jobSpec = { template: { ...template, spec: { ...template.spec, restartPolicy: 'Never' } } }
    if (kind === 'PodTemplate') return { apiVersion: 'v1', ...header, template }
    if (kind === 'Job') return { apiVersion: 'batch/v1', ...header, spec: jobSpec }
    if (kind === 'CronJob')
      return { apiVersion: 'batch/v1', ...header, spec: { schedule: '@daily', jobTemplate: { spec: jobSpec } } }
    return { apiVersion: 'apps/v1', ...header, spec: { selector: { matchLabels: template.metadata.labels }, template } }
  }

  #pickOptional<const T>(probability: number, options: readonly T[]): T | undefined {
    return this.#random.pickBoolean(probability) ? this.#random.pick(options) : undefined
  }

  /** Returns a resource list for each of `fields`, in which the amounts of each resource ascend. */
  #generateAscending(fields: readonly string[], resources: readonly Resource[], probability: number) {
    const lists = Object.fromEntries(fields.map((field) => [field, {} as Record<string, string>]))
    for (const resource of resources) {
      const indexes = fields.map(() => this.#random.pickInteger(0, 8)).sort()
      for (const [position, field] of fields.entries())
        if (this.#random.pickBoolean(probability)) lists[field]![resource] = AMOUNTS[resource][indexes[position]!]!
    }
    return lists
  }

  #generateTemplate() {
    const random = this.#random
    const rate = random.pick([0, 0.05, 0.3])
    const isWindows = random.pickBoolean(0.1)
    const linuxRate = isWindows ? 0 : rate
    const names = random.pickSubset(['web', 'app', 'db', 'log', 'init'], 1, 4)
    const initCount = random.pickInteger(0, names.length - 1)
    const containers = names.map((name, index) => this.#generateContainer(name, index, rate, isWindows))
    const hostProcess = isWindows && random.pickBoolean(0.3)
    const hostNetwork = hostProcess || this.#pickOptional(rate / 2, [true])
    const sharesHost = hostNetwork || random.pickBoolean(0.3)
    const annotations = {
      [`container.apparmor.security.beta.kubernetes.io/${names[0]}`]: this.#pickOptional(linuxRate / 2, [
        'unconfined',
        'runtime/default',
        'localhost/p',
      ]),
      'seccomp.security.alpha.kubernetes.io/pod': this.#pickOptional(linuxRate / 2, ['unconfined', 'docker/default']),
      [`container.seccomp.security.alpha.kubernetes.io/${random.pick([...names, 'other'])}`]: this.#pickOptional(
        linuxRate / 2,
        ['unconfined', 'localhost/p'],
      ),
    }
    const sysctls = random.pickSubset(SYSCTLS, 0, linuxRate > 0 && !sharesHost ? 3 : 0)
    const spec = {
      os: isWindows ? { name: 'windows' } : undefined,
      hostNetwork,
      hostPID: sharesHost ? this.#pickOptional(linuxRate, [true]) : undefined,
      hostIPC: sharesHost ? this.#pickOptional(linuxRate, [true]) : undefined,
      hostUsers: sharesHost || isWindows ? undefined : this.#pickOptional(0.5, [false, false, true]),
      resources: isWindows ? undefined : this.#pickOptional(0.1, [{ limits: { cpu: '50', memory: '20Gi' } }]),
      securityContext: {
        ...this.#generateSharedContext(rate, isWindows),
        sysctls: sysctls.map((name) => ({ name, value: '1' })),
        windowsOptions: hostProcess ? { hostProcess } : undefined,
      },
      initContainers: containers
        .slice(0, initCount)
        .map((container) =>
          random.pickBoolean(0.5)
            ? { ...container, restartPolicy: 'Always' }
            : { ...container, livenessProbe: undefined, startupProbe: undefined, lifecycle: undefined },
        ),
      containers: containers.slice(initCount),
      volumes: random
        .pickSubset(VOLUME_SOURCES, 0, rate * 10)
        .map((source, index) => ({ name: `v${9 - index}`, ...source })),
    }
    return { metadata: { labels: { app: 'a' }, annotations }, spec }
  }

  /** Returns the fields that the security contexts of a pod and of a container have in common. */
  #generateSharedContext(rate: number, isWindows: boolean) {
    const runAsNonRoot = this.#pickOptional(rate, [false]) ?? this.#pickOptional(0.75, [true])
    if (isWindows) return { runAsNonRoot }
    const seLinuxOptions = {
      type: this.#pickOptional(0.8, SELINUX_TYPES),
      user: this.#pickOptional(0.2, ['u']),
      role: this.#pickOptional(0.2, ['r']),
    }
    return {
      runAsNonRoot,
      runAsUser: this.#pickOptional(rate, [0, 1000]),
      seccompProfile: this.#pickOptional(rate, PROFILES) ?? this.#pickOptional(0.7, [{ type: 'RuntimeDefault' }]),
      appArmorProfile: this.#pickOptional(rate / 2, PROFILES),
      seLinuxOptions: this.#pickOptional(rate, [seLinuxOptions]),
    }
  }

  #generateContainer(name: string, index: number, rate: number, isWindows: boolean) {
    const random = this.#random
    const generateHandler = () =>
      this.#pickOptional(rate / 2, [
        { [random.pick(['httpGet', 'tcpSocket'])]: { port: 80, host: random.pick(['', 'b.example', 'a.example']) } },
      ])
    const privileged = this.#pickOptional(rate, [true, false])
    const linuxContext = {
      privileged,
      allowPrivilegeEscalation: privileged || random.pickBoolean(rate) ? this.#pickOptional(0.5, [true]) : false,
      procMount: this.#pickOptional(rate / 2, ['Default', 'Unmasked']),
      capabilities: {
        drop: this.#pickOptional(rate, [[], ['all'], ['NET_RAW', 'ALL']]) ?? ['ALL'],
        add: random.pickSubset(CAPABILITIES, 0, rate * 10),
      },
    }
    const port = [80, 443, 8080, 9000][index]
    return {
      name,
      image: 'image',
      resources: this.#generateAscending(['requests', 'limits'], random.pickSubset(POD_RESOURCES, 0, 3), 0.7),
      ports: [{ containerPort: port, hostPort: this.#pickOptional(rate, [port]) }],
      livenessProbe: generateHandler(),
      startupProbe: generateHandler(),
      lifecycle: { postStart: generateHandler(), preStop: generateHandler() },
      securityContext: { ...this.#generateSharedContext(rate, isWindows), ...(isWindows ? {} : linuxContext) },
    }
  }
}
