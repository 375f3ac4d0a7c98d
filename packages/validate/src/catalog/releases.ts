// Written by scripts/catalog.ts from the projects' repositories. Do not edit.
import type { CatalogReleases } from './entry.ts'

export const RELEASES: { readonly [name: string]: CatalogReleases } = {
  'cert-manager': {
    latest: '1.22.0',
    kinds: {
      'acme.cert-manager.io': ['Challenge', 'Order'],
      'cert-manager.io': ['CertificateRequest', 'Certificate', 'ClusterIssuer', 'Issuer'],
    },
  },
  flux: {
    latest: '2.10.2',
    kinds: {
      'source.toolkit.fluxcd.io': [
        'Bucket',
        'ExternalArtifact',
        'GitRepository',
        'HelmChart',
        'HelmRepository',
        'OCIRepository',
      ],
      'kustomize.toolkit.fluxcd.io': ['Kustomization'],
      'helm.toolkit.fluxcd.io': ['HelmRelease'],
      'notification.toolkit.fluxcd.io': ['Alert', 'Provider', 'Receiver'],
    },
  },
  'gateway-api': {
    latest: '1.7.1',
    kinds: {
      'gateway.networking.k8s.io': [
        'BackendTLSPolicy',
        'GatewayClass',
        'Gateway',
        'GRPCRoute',
        'HTTPRoute',
        'ListenerSet',
        'ReferenceGrant',
        'TCPRoute',
        'TLSRoute',
        'UDPRoute',
      ],
    },
  },
  'gateway-api-experimental': {
    latest: '1.7.1',
    kinds: {
      'gateway.networking.k8s.io': [
        'BackendTLSPolicy',
        'GatewayClass',
        'Gateway',
        'GRPCRoute',
        'HTTPRoute',
        'ListenerSet',
        'ReferenceGrant',
        'TCPRoute',
        'TLSRoute',
        'UDPRoute',
      ],
      'gateway.networking.x-k8s.io': ['XBackend', 'XBackendTrafficPolicy', 'XMesh', 'XTelemetryPolicy'],
    },
  },
  keda: {
    latest: '2.21.2',
    kinds: {
      'eventing.keda.sh': ['CloudEventSource', 'ClusterCloudEventSource'],
      'keda.sh': ['ClusterTriggerAuthentication', 'ScaledJob', 'ScaledObject', 'TriggerAuthentication'],
    },
  },
  'prometheus-operator': {
    latest: '0.96.0',
    kinds: {
      'monitoring.coreos.com': [
        'AlertmanagerConfig',
        'Alertmanager',
        'PodMonitor',
        'Probe',
        'PrometheusAgent',
        'Prometheus',
        'PrometheusRule',
        'ScrapeConfig',
        'ServiceMonitor',
        'ThanosRuler',
      ],
    },
  },
}
