# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIService:
    zeroFilled: [metadata, spec, status]
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec:
    zeroOmitted: [caBundle, group, insecureSkipTLSVerify, version]
    zeroFilled: [groupPriorityMinimum, versionPriority]
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceStatus: {}
  io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference:
    zeroOmitted: [name, namespace]
    defaults: {port: 443}
