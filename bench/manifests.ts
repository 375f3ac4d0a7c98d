// Synthetic manifests for the benchmarks of `crdkit validate`.

export function createConfigMap(index: number, name = `config-${index}`): object {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'shop' }, data: { key: `value-${index}` } }
}

export function createDeployment(index: number): object {
  const labels = { app: `web-${index}` }
  const container = {
    name: 'web',
    image: 'nginx:1.27',
    ports: [{ containerPort: 80 }],
    env: [{ name: 'LOG_LEVEL', value: 'info' }],
    resources: { limits: { cpu: '500m', memory: '128Mi' } },
  }
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: `web-${index}`, labels },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers: [container] } } },
  }
}

export function createList(items: readonly object[]): object {
  return { apiVersion: 'v1', kind: 'List', items }
}

export function createObjects(count: number, createObject: (index: number) => object): object[] {
  return Array.from({ length: count }, (_, index) => createObject(index))
}
