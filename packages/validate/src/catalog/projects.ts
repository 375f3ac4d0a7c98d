// The projects of the catalog, sorted by name. After a change, run `node scripts/catalog.ts update NAME`.
import type { CatalogProject } from './entry.ts'

export const PROJECTS: readonly CatalogProject[] = [
  {
    name: 'cert-manager',
    title: 'cert-manager',
    repository: 'https://github.com/cert-manager/cert-manager',
    license: 'Apache-2.0',
    crds: [
      { since: '1.19.0', paths: ['deploy/crds/*.yaml'] },
      { since: '1.8.0', paths: ['deploy/crds/*.yaml'], format: 'helm' },
    ],
    charts: [{ name: 'cert-manager' }],
  },
  {
    name: 'flux',
    title: 'Flux',
    repository: 'https://github.com/fluxcd/flux2',
    license: 'Apache-2.0',
    crds: [
      {
        since: '2.0.0',
        paths: ['manifests/crds/kustomization.yaml'],
        format: 'pins',
        pinnedPaths: ['config/crd/bases/*.yaml'],
      },
    ],
  },
  {
    name: 'gateway-api',
    title: 'Gateway API',
    repository: 'https://github.com/kubernetes-sigs/gateway-api',
    license: 'Apache-2.0',
    crds: [{ since: '0.5.0', paths: ['config/crd/standard/gateway.*.yaml'] }],
  },
  {
    name: 'gateway-api-experimental',
    title: 'Gateway API, experimental channel',
    repository: 'https://github.com/kubernetes-sigs/gateway-api',
    license: 'Apache-2.0',
    crds: [{ since: '0.5.0', paths: ['config/crd/experimental/gateway.*.yaml'] }],
    variantOf: 'gateway-api',
    assets: ['experimental-install.yaml'],
  },
  {
    name: 'keda',
    title: 'KEDA',
    repository: 'https://github.com/kedacore/keda',
    license: 'Apache-2.0',
    crds: [{ since: '2.8.0', paths: ['config/crd'], format: 'kustomize' }],
    charts: [
      {
        name: 'keda',
        appVersion: { repository: 'https://github.com/kedacore/charts', tag: 'v{version}', path: 'keda/Chart.yaml' },
      },
    ],
  },
  {
    name: 'prometheus-operator',
    title: 'Prometheus Operator',
    repository: 'https://github.com/prometheus-operator/prometheus-operator',
    license: 'Apache-2.0',
    crds: [{ since: '0.50.0', paths: ['example/prometheus-operator-crd/*.yaml'] }],
    charts: [
      {
        name: 'kube-prometheus-stack',
        appVersion: {
          repository: 'https://github.com/prometheus-community/helm-charts',
          tag: 'kube-prometheus-stack-{version}',
          path: 'charts/kube-prometheus-stack/Chart.yaml',
        },
      },
    ],
  },
]
