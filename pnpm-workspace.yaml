packages:
  - packages/*
  - generated/*

# Manifests name plain versions, not `workspace:`, so they are the same here and on npm.
linkWorkspacePackages: true
saveWorkspaceProtocol: false

# No dependency needs an install script, and the root's `prepare` is for npm, which builds a git dependency with it.
ignoreScripts: true

# The root names our packages by `file:`, for installing from git. pnpm would copy those; links follow each build.
overrides:
  'crdkit-workspace>@crdkit/apiserver': workspace:*
  'crdkit-workspace>@crdkit/cel': workspace:*
  'crdkit-workspace>@crdkit/client': workspace:*
  'crdkit-workspace>@crdkit/diff': workspace:*
  'crdkit-workspace>@crdkit/generator': workspace:*
  'crdkit-workspace>@crdkit/kubeblocks': workspace:*
  'crdkit-workspace>@crdkit/kubernetes': workspace:*
  'crdkit-workspace>@crdkit/openebs-jiva': workspace:*
  'crdkit-workspace>@crdkit/operator': workspace:*
  'crdkit-workspace>@crdkit/polardbx': workspace:*
  'crdkit-workspace>@crdkit/portworx': workspace:*
  'crdkit-workspace>@crdkit/runtime': workspace:*
  'crdkit-workspace>@crdkit/schema': workspace:*
  'crdkit-workspace>@crdkit/testing': workspace:*
  'crdkit-workspace>@crdkit/validate': workspace:*
  'crdkit-workspace>@crdkit/yugabyte': workspace:*
  'crdkit-workspace>crdkit': workspace:*

# dependency-cruiser parses with the compiler's JavaScript API, which TypeScript 7 lacks, so it gets a 6 of its own.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^6.0.0
