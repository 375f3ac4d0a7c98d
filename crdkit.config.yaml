# yaml-language-server: $schema=packages/crdkit/config.schema.json
# The ready-made packages. `crdkit generate` writes their code, and `crdkit docs` their API references.
targets:
  kubeblocks:
    inputs: [schemas/kubeblocks]
    outputs: { code: generated/kubeblocks, docs: generated/kubeblocks/docs }
    package:
      name: '@crdkit/kubeblocks'
      version: 0.1.0
      license: MIT
      description: Types, validation and clients for KubeBlocks' custom resources
      describes: KubeBlocks at revision e1c03e598921 of the GitHub repository 1aal/kubeblocks
      catalogProject: kubeblocks
  kubernetes:
    inputs: [schemas/kubernetes]
    outputs: { code: generated/kubernetes }
    package:
      name: '@crdkit/kubernetes'
      version: 0.1.0
      license: MIT
      description: Types, validation and clients for the built-in kinds of Kubernetes
      describes: the kinds that Kubernetes 1.30 to 1.38 serve by default
  openebs-jiva:
    inputs: [schemas/openebs-jiva]
    outputs: { code: generated/openebs-jiva, docs: generated/openebs-jiva/docs }
    package:
      name: '@crdkit/openebs-jiva'
      version: 0.1.0
      license: MIT
      description: Types, validation and clients for OpenEBS Jiva's custom resources
      describes: OpenEBS Jiva 2.11.0, at revision 37a2bdaa8173 of the GitHub repository sealerio/sealer
      catalogProject: openebs-jiva
  polardbx:
    inputs: [schemas/polardbx]
    outputs: { code: generated/polardbx, docs: generated/polardbx/docs }
    package:
      name: '@crdkit/polardbx'
      version: 0.1.0
      license: MIT
      description: Types, validation and clients for PolarDB-X's XStore
      describes: the PolarDB-X operator at revision e11ca8be6e76 of the GitHub repository polardb/polardbx-operator
      catalogProject: polardbx
  portworx:
    inputs: [schemas/portworx]
    outputs: { code: generated/portworx, docs: generated/portworx/docs }
    package:
      name: '@crdkit/portworx'
      version: 0.1.0
      license: MIT
      description: Types, validation and clients for Portworx's StorageNode
      describes: the Portworx operator 23.4.1, at revision 1255bf534980 of the GitHub repository libopenstorage/operator
      catalogProject: portworx
  # Not a package: the types of the example operator.
  store-operator:
    inputs: [examples/store-operator/crds]
    outputs: { code: examples/store-operator/src/generated }
    importExtension: ts
  yugabyte:
    inputs: [schemas/yugabyte]
    outputs: { code: generated/yugabyte, docs: generated/yugabyte/docs }
    package:
      name: '@crdkit/yugabyte'
      version: 0.1.0
      license: MIT
      description: Types, validation and clients for the YugabyteDB operator's custom resources
      describes: the YugabyteDB operator at revision 0bf091c0c4b8 of the GitHub repository yugabyte/yugabyte-k8s-operator
      catalogProject: yugabyte
    # The vendor's copies of Kubernetes' affinity types all differ a little, so their own names would be long.
    names:
      YBUniverse.spec.kubernetesOverrides.master.affinity.matchExpressions: MatchExpression
      YBUniverse.spec.kubernetesOverrides.master.affinity.nodeSelectorTerms: NodeSelectorTerm
      YBUniverse.spec.kubernetesOverrides.master.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution: AntiAffinityTerm
      YBUniverse.spec.kubernetesOverrides.master.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution.labelSelector: AntiAffinitySelector
      YBUniverse.spec.kubernetesOverrides.master.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution.labelSelector.matchExpressions: AntiAffinityRequirement
      YBUniverse.spec.kubernetesOverrides.master.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution: WeightedAntiAffinityTerm
      YBUniverse.spec.kubernetesOverrides.master.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm: PreferredAntiAffinityTerm
      YBUniverse.spec.kubernetesOverrides.master.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm.labelSelector: PreferredAntiAffinitySelector
