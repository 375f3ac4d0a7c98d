// Builds admission policies for tests.

const API_VERSION = 'admissionregistration.k8s.io/v1'

export function matchResources(resource: string, apiVersion = '*', group = '*') {
  return {
    resourceRules: [{ apiGroups: [group], apiVersions: [apiVersion], operations: ['*'], resources: [resource] }],
  }
}

function createPolicyAndBinding(kind: string, name: string, spec: object, bindingSpec: object): any[] {
  return [
    {
      apiVersion: API_VERSION,
      kind,
      metadata: { name },
      spec: { matchConstraints: matchResources('configmaps'), ...spec },
    },
    { apiVersion: API_VERSION, kind: `${kind}Binding`, metadata: { name }, spec: { policyName: name, ...bindingSpec } },
  ]
}

/** Returns a policy with its binding. By default they deny ConfigMaps for which `expression` is false. */
export function createValidatingPolicy(name: string, expression: string, spec = {}, bindingSpec = {}) {
  const binding = { validationActions: ['Deny'], ...bindingSpec }
  return createPolicyAndBinding('ValidatingAdmissionPolicy', name, { validations: [{ expression }], ...spec }, binding)
}

/** Returns a policy with its binding. `expression` is an `Object{…}` or a list of `JSONPatch{…}`. */
export function createMutatingPolicy(name: string, expression: string, spec = {}, bindingSpec = {}) {
  const mutation = expression.startsWith('[')
    ? { patchType: 'JSONPatch', jsonPatch: { expression } }
    : { patchType: 'ApplyConfiguration', applyConfiguration: { expression } }
  return createPolicyAndBinding(
    'MutatingAdmissionPolicy',
    name,
    { mutations: [mutation], reinvocationPolicy: 'Never', ...spec },
    bindingSpec,
  )
}

export function createConfigMap(data: Record<string, string> = {}, metadata: object = {}): any {
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'settings', namespace: 'default', ...metadata },
    data,
  }
}
