# The hook for https://pre-commit.com. docs/ci.md says how to set it up.
- id: crdkit-validate
  name: crdkit validate
  description: Checks the changed manifests as kube-apiserver would, with no cluster.
  # It runs the project's own crdkit, as CI does. pre-commit cannot install this repository, whose packages are links.
  language: system
  entry: npx --no -- crdkit validate --allow-empty
  files: \.(ya?ml|json|tpl)$
  # One run for all files, so that each CRD is read once.
  require_serial: true
