// Fifty validating policies of the kind that policy libraries hold. Each matches every Pod and every Deployment.

const POD_SPEC = "object.kind == 'Pod' ? object.spec : object.spec.template.spec"

/** By name, a condition on each container `c`. */
const CONTAINER_CHECKS = {
  'no-privileged': '!c.?securityContext.?privileged.orValue(false)',
  'no-escalation':
    'has(c.securityContext) && has(c.securityContext.allowPrivilegeEscalation) && !c.securityContext.allowPrivilegeEscalation',
  'read-only-root': 'c.?securityContext.?readOnlyRootFilesystem.orValue(false) == true',
  'drop-all': "c.?securityContext.?capabilities.?drop.orValue([]).exists(name, name.upperAscii() == 'ALL')",
  'added-capabilities':
    "c.?securityContext.?capabilities.?add.orValue([]).all(name, name in ['CHOWN', 'NET_BIND_SERVICE'])",
  'proc-mount': "c.?securityContext.?procMount.orValue('Default') == 'Default'",
  'no-root-user': 'c.?securityContext.?runAsUser.orValue(1) > 0',
  'no-host-ports': '!has(c.ports) || c.ports.all(port, !has(port.hostPort) || port.hostPort == 0)',
  'no-ssh-port': '!has(c.ports) || !c.ports.exists(port, port.containerPort == 22)',
  'named-ports': 'c.?ports.orValue([]).all(port, has(port.name))',
  'image-tag': "c.image.contains(':') && !c.image.endsWith(':latest')",
  'image-version': "c.image.matches('^[a-z0-9./-]+:v?[0-9]+([.][0-9]+)*$')",
  'allowed-registries': "params.data.registries.split(',').exists(registry, c.image.startsWith(registry + '/'))",
  'pull-policy': "c.imagePullPolicy in ['Always', 'IfNotPresent']",
  'cpu-request': "has(c.resources.requests) && 'cpu' in c.resources.requests",
  'memory-request': 'has(c.resources.requests) && has(c.resources.requests.memory)',
  'memory-limit': 'c.resources.?limits.?memory.hasValue()',
  'max-memory': 'quantity(c.resources.limits.memory).compareTo(quantity(params.data.maxMemory)) <= 0',
  'max-cpu': "quantity(c.resources.requests.cpu).isLessThan(quantity('4'))",
  'readiness-probe': 'has(c.readinessProbe)',
  'probe-timeout': '!has(c.readinessProbe) || c.readinessProbe.timeoutSeconds < c.readinessProbe.periodSeconds',
  'no-plain-secrets':
    "!has(c.env) || c.env.all(item, !has(item.value) || !['password', 'token'].exists(word, item.name.lowerAscii().contains(word)))",
  'no-secret-env-from': '!has(c.envFrom) || c.envFrom.all(source, !has(source.secretRef))',
  'no-runtime-socket': "!has(c.volumeMounts) || c.volumeMounts.all(mount, !mount.mountPath.endsWith('.sock'))",
  'no-shell': "!has(c.command) || !c.command.exists(word, word in ['sh', 'bash', '/bin/sh'])",
}

/** By name, a condition on the object or on `variables.podSpec`. */
const OBJECT_CHECKS = {
  'no-host-network': '!has(variables.podSpec.hostNetwork) || !variables.podSpec.hostNetwork',
  'no-host-pid': 'variables.podSpec.?hostPID.orValue(false) == false',
  'no-host-ipc': 'variables.podSpec.?hostIPC.orValue(false) == false',
  'no-host-path': '!has(variables.podSpec.volumes) || variables.podSpec.volumes.all(volume, !has(volume.hostPath))',
  'volume-types':
    'variables.podSpec.?volumes.orValue([]).all(volume, has(volume.configMap) || has(volume.secret) || has(volume.emptyDir))',
  'empty-dir-size':
    'variables.podSpec.?volumes.orValue([]).all(volume, !has(volume.emptyDir) || has(volume.emptyDir.sizeLimit))',
  'run-as-non-root': 'variables.podSpec.?securityContext.?runAsNonRoot.orValue(false) == true',
  seccomp: "variables.podSpec.securityContext.?seccompProfile.type.orValue('') in ['RuntimeDefault', 'Localhost']",
  sysctls: "variables.podSpec.securityContext.?sysctls.orValue([]).all(sysctl, sysctl.name.startsWith('net.ipv4.'))",
  'service-account': "variables.podSpec.?serviceAccountName.orValue('default') != 'default'",
  'no-token-mount': 'variables.podSpec.?automountServiceAccountToken.orValue(true) == false',
  'no-node-name': '!has(variables.podSpec.nodeName)',
  'no-control-plane':
    "!variables.podSpec.?tolerations.orValue([]).exists(item, item.?key.orValue('').endsWith('/control-plane'))",
  'grace-period': 'variables.podSpec.terminationGracePeriodSeconds <= 300',
  'container-count': 'size(variables.podSpec.containers) <= 4',
  'required-labels': "params.data.labels.split(',').all(label, label in object.metadata.labels)",
  'team-label': "object.metadata.labels.team.matches('^[a-z][a-z-]*$')",
  'team-of-namespace': 'object.metadata.labels.team == namespaceObject.metadata.labels.team',
  'reserved-labels': "!object.metadata.labels.exists(label, label.startsWith('internal.example.com/'))",
  'no-apparmor-annotation': "!object.metadata.?annotations.orValue({}).exists(name, name.contains('apparmor'))",
  'name-length': "object.kind != 'Deployment' || size(object.metadata.name) <= 50",
  'no-default-namespace': "request.namespace != 'default'",
  'max-replicas': "object.kind != 'Deployment' || object.spec.replicas <= int(params.data.maxReplicas)",
  'rolling-update': "object.kind != 'Deployment' || object.spec.strategy.type == 'RollingUpdate'",
  'immutable-team': 'oldObject == null || object.metadata.labels.team == oldObject.metadata.labels.team',
}

function createPolicyAndBinding(name: string, expression: string): object[] {
  const apiVersion = 'admissionregistration.k8s.io/v1'
  const hasParams = expression.includes('params.')
  const rule = {
    apiGroups: ['', 'apps'],
    apiVersions: ['v1'],
    operations: ['CREATE', 'UPDATE'],
    resources: ['pods', 'deployments'],
  }
  const policySpec = {
    ...(hasParams && { paramKind: { apiVersion: 'v1', kind: 'ConfigMap' } }),
    matchConstraints: { resourceRules: [rule] },
    matchConditions: [
      { name: 'not-exempt', expression: "!('example.com/exempt' in object.metadata.?labels.orValue({}))" },
    ],
    variables: [
      { name: 'podSpec', expression: POD_SPEC },
      {
        name: 'containers',
        expression: 'variables.podSpec.containers + variables.podSpec.?initContainers.orValue([])',
      },
    ],
    validations: [{ expression, messageExpression: `object.kind + ' ' + object.metadata.name + ' violates ${name}'` }],
  }
  const bindingSpec = {
    policyName: name,
    validationActions: ['Deny'],
    ...(hasParams && { paramRef: { name: 'policy-settings', namespace: 'shop', parameterNotFoundAction: 'Deny' } }),
    matchResources: { namespaceSelector: { matchExpressions: [{ key: 'team', operator: 'Exists' }] } },
  }
  return [
    { apiVersion, kind: 'ValidatingAdmissionPolicy', metadata: { name }, spec: policySpec },
    { apiVersion, kind: 'ValidatingAdmissionPolicyBinding', metadata: { name }, spec: bindingSpec },
  ]
}

/** The policies, their bindings, their param, and the Namespace `shop`. */
export const POLICY_OBJECTS: object[] = [
  { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team: 'checkout' } } },
  {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'policy-settings', namespace: 'shop' },
    data: { registries: 'ghcr.io,registry.example.com', labels: 'app,team', maxMemory: '2Gi', maxReplicas: '20' },
  },
  ...Object.entries(CONTAINER_CHECKS).flatMap(([name, check]) =>
    createPolicyAndBinding(name, `variables.containers.all(c, ${check})`),
  ),
  ...Object.entries(OBJECT_CHECKS).flatMap(([name, check]) => createPolicyAndBinding(name, check)),
]
