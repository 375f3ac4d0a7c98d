validate:
  manifests: [deploy]
  crds: [crds.yaml]
  old: [earlier]
  namespace: shop
  exclude: [templates/]
  skip: [example.com/Gadget]
  filter: { groups: [example.com] }
  strict: true
  failOnWarnings: true
  unrendered: true
  allowMissingCrds: false
  allowEmpty: false
  skipUnsupportedRules: false
  apply: server
  fieldManager: ci
  forceConflicts: true
  kubernetesVersion: '1.33'
  kubeconfig: kubeconfig
  cache: false
  format: json
  print: false
