// Kubernetes types that CRDs copy, recognised by their fields. An entry that is added or changed renames users' types.

/**
 * A type's name, its fields, and the keys that it must be declared under if the fields alone are ambiguous.
 * An optional field ends in `?`, `...` allows any other fields, and `a.b` requires `b` within `a`.
 * A key that starts with `*` matches by suffix. `parent` is a field that the enclosing object must have.
 */
type KubernetesType = readonly [name: string, fields: string, keys?: string, parent?: string]

const SELECTORS: readonly KubernetesType[] = [
  ['LabelSelector', 'matchExpressions matchLabels'],
  ['NodeSelectorRequirement', 'key operator values', 'matchExpressions matchFields', 'matchFields'],
  ['LabelSelectorRequirement', 'key operator values', 'matchExpressions'],
  ['NodeSelector', 'nodeSelectorTerms'],
  ['NodeSelectorTerm', 'matchExpressions matchFields'],
  ['TopologySelectorTerm', 'matchLabelExpressions'],
  ['TopologySelectorLabelRequirement', 'key values', 'matchLabelExpressions'],
]

const AFFINITY_FIELDS = 'preferredDuringSchedulingIgnoredDuringExecution requiredDuringSchedulingIgnoredDuringExecution'

const SCHEDULING: readonly KubernetesType[] = [
  ['Affinity', 'nodeAffinity podAffinity podAntiAffinity'],
  ['NodeAffinity', AFFINITY_FIELDS, 'nodeAffinity *NodeAffinity'],
  ['PodAffinity', AFFINITY_FIELDS, 'podAffinity *PodAffinity'],
  ['PodAntiAffinity', AFFINITY_FIELDS, 'podAntiAffinity *PodAntiAffinity'],
  ['PodAffinityTerm', 'labelSelector namespaces topologyKey ...'],
  ['PreferredSchedulingTerm', 'preference weight'],
  ['WeightedPodAffinityTerm', 'podAffinityTerm weight'],
  ['Taint', 'effect key value timeAdded?'],
  ['Toleration', 'effect key operator tolerationSeconds value'],
  ['TopologySpreadConstraint', 'maxSkew topologyKey whenUnsatisfiable ...'],
]

const REFERENCES: readonly KubernetesType[] = [
  ['ObjectReference', 'apiVersion fieldPath kind name namespace resourceVersion uid'],
  ['OwnerReference', 'apiVersion blockOwnerDeletion controller kind name uid'],
  ['LocalObjectReference', 'name', '*Ref *Refs *Reference imagePullSecrets'],
  ['SecretReference', 'name namespace', 'secretRef *SecretRef'],
  ['TypedLocalObjectReference', 'apiGroup kind name'],
  ['TypedObjectReference', 'apiGroup kind name namespace'],
  ['ConfigMapKeySelector', 'key name optional', 'configMap configMapKeyRef *ConfigMap *ConfigMapRef *ConfigMapKeyRef'],
  ['SecretKeySelector', 'key name optional'],
  ['FileKeySelector', 'key optional path volumeName'],
  ['ObjectFieldSelector', 'apiVersion fieldPath'],
  ['ResourceFieldSelector', 'containerName divisor resource'],
]

const CONTAINERS: readonly KubernetesType[] = [
  ['EphemeralContainer', 'image name targetContainerName terminationMessagePath ...'],
  ['Container', 'args command env image name terminationMessagePath volumeMounts ...'],
  ['ContainerPort', 'containerPort hostIP hostPort name protocol'],
  ['ContainerResizePolicy', 'resourceName restartPolicy'],
  ['ContainerRestartRule', 'action exitCodes'],
  ['ContainerRestartRuleOnExitCodes', 'operator values', 'exitCodes'],
  ['EnvVar', 'name value valueFrom', 'env envs *Env *Envs *EnvVars envVars *Variables'],
  ['EnvVarSource', 'configMapKeyRef fieldRef resourceFieldRef secretKeyRef fileKeyRef?'],
  ['EnvFromSource', 'configMapRef prefix secretRef'],
  ['ConfigMapEnvSource', 'name optional', 'configMapRef'],
  ['SecretEnvSource', 'name optional', 'secretRef'],
  ['VolumeResourceRequirements', 'limits requests', 'resources', 'volumeAttributesClassName'],
  ['ResourceRequirements', 'limits requests claims?'],
  ['ResourceClaim', 'name request?', 'claims', 'limits'],
  ['Probe', 'exec failureThreshold httpGet periodSeconds tcpSocket ...'],
  ['Lifecycle', 'postStart preStop stopSignal?'],
  ['LifecycleHandler', 'exec httpGet tcpSocket sleep?'],
  ['ExecAction', 'command', 'exec'],
  ['GRPCAction', 'port service', 'grpc'],
  ['HTTPGetAction', 'host httpHeaders path port scheme'],
  ['HTTPHeader', 'name value', 'httpHeaders'],
  ['SleepAction', 'seconds', 'sleep'],
  ['TCPSocketAction', 'host port', 'tcpSocket'],
  ['VolumeDevice', 'devicePath name'],
  ['VolumeMount', 'mountPath mountPropagation name readOnly subPath ...'],
]

const SECURITY: readonly KubernetesType[] = [
  ['SecurityContext', 'allowPrivilegeEscalation capabilities privileged runAsUser ...'],
  ['PodSecurityContext', 'fsGroup runAsUser seLinuxOptions supplementalGroups ...'],
  ['AppArmorProfile', 'localhostProfile type', 'appArmorProfile'],
  ['SeccompProfile', 'localhostProfile type'],
  ['Capabilities', 'add drop'],
  ['SELinuxOptions', 'level role type user'],
  ['Sysctl', 'name value', 'sysctls'],
  ['WindowsSecurityContextOptions', 'gmsaCredentialSpec gmsaCredentialSpecName ...'],
  ['PolicyRule', 'apiGroups nonResourceURLs resourceNames resources verbs'],
]

const WORKLOADS: readonly KubernetesType[] = [
  ['PodSpec', 'containers dnsPolicy hostPID restartPolicy terminationGracePeriodSeconds ...'],
  ['PodTemplateSpec', 'metadata spec.containers spec.hostPID'],
  ['DeploymentStrategy', 'rollingUpdate.maxSurge type'],
  ['RollingUpdateDeployment', 'maxSurge maxUnavailable', 'rollingUpdate'],
  ['StatefulSetUpdateStrategy', 'rollingUpdate.partition type'],
  ['RollingUpdateStatefulSetStrategy', 'partition maxUnavailable?', 'rollingUpdate'],
  ['HostAlias', 'hostnames ip'],
  ['PodDNSConfig', 'nameservers options searches'],
  ['PodDNSConfigOption', 'name value', 'options', 'nameservers'],
  ['PodOS', 'name', 'os', 'containers'],
  ['PodReadinessGate', 'conditionType'],
  ['PodResourceClaim', 'name source? resourceClaimName? resourceClaimTemplateName?', 'resourceClaims', 'containers'],
  ['ClaimSource', 'resourceClaimName resourceClaimTemplateName'],
  ['PodSchedulingGate', 'name', 'schedulingGates'],
  ['ServiceSpec', 'clusterIP externalName ports selector sessionAffinity type ...'],
  ['ServicePort', 'name nodePort port protocol targetPort appProtocol?'],
  ['SessionAffinityConfig', 'clientIP'],
  ['ClientIPConfig', 'timeoutSeconds', 'clientIP'],
  [
    'Condition',
    'lastTransitionTime message reason status type ' +
      'lastHeartbeatTime? lastProbeTime? lastUpdateTime? observedGeneration? severity?',
  ],
]

const STORAGE: readonly KubernetesType[] = [
  ['Volume', 'configMap downwardAPI emptyDir hostPath name persistentVolumeClaim secret ...'],
  ['VolumeSource', 'configMap downwardAPI emptyDir hostPath persistentVolumeClaim secret ...'],
  ['PersistentVolumeClaimSpec', 'accessModes resources selector storageClassName volumeMode volumeName ...'],
  ['PersistentVolumeClaimStatus', 'accessModes capacity conditions phase ...'],
  ['PersistentVolumeClaimTemplate', 'metadata spec.accessModes spec.storageClassName spec.volumeMode'],
  ['PersistentVolumeClaim', 'apiVersion kind metadata spec.accessModes spec.volumeMode status?'],
  ['KeyToPath', 'key mode path'],
  ['DownwardAPIVolumeFile', 'fieldRef mode path resourceFieldRef'],
  ['VolumeProjection', 'configMap downwardAPI secret serviceAccountToken ...'],
  ['ClusterTrustBundleProjection', 'labelSelector name optional path signerName'],
  ['ConfigMapProjection', 'items name optional', 'configMap'],
  ['DownwardAPIProjection', 'items', 'downwardAPI'],
  ['PodCertificateProjection', 'credentialBundlePath keyType signerName ...'],
  ['SecretProjection', 'items name optional', 'secret'],
  ['ServiceAccountTokenProjection', 'audience expirationSeconds path'],
]

const VOLUME_SOURCES: readonly KubernetesType[] = [
  ['AWSElasticBlockStoreVolumeSource', 'fsType partition readOnly volumeID'],
  ['AzureDiskVolumeSource', 'cachingMode diskName diskURI fsType kind readOnly'],
  ['AzureFileVolumeSource', 'readOnly secretName shareName'],
  ['CephFSVolumeSource', 'monitors path readOnly secretFile secretRef user'],
  ['CinderVolumeSource', 'fsType readOnly secretRef volumeID'],
  ['ConfigMapVolumeSource', 'defaultMode items name optional'],
  ['CSIVolumeSource', 'driver fsType nodePublishSecretRef readOnly volumeAttributes'],
  ['DownwardAPIVolumeSource', 'defaultMode items'],
  ['EmptyDirVolumeSource', 'medium sizeLimit'],
  ['EphemeralVolumeSource', 'volumeClaimTemplate readOnly?', 'ephemeral ephemeralVolumeSource'],
  ['FCVolumeSource', 'fsType lun readOnly targetWWNs wwids'],
  ['FlexVolumeSource', 'driver fsType options readOnly secretRef'],
  ['FlockerVolumeSource', 'datasetName datasetUUID'],
  ['GCEPersistentDiskVolumeSource', 'fsType partition pdName readOnly'],
  ['GitRepoVolumeSource', 'directory repository revision'],
  ['GlusterfsVolumeSource', 'endpoints path readOnly'],
  ['HostPathVolumeSource', 'path type', 'hostPath'],
  ['ImageVolumeSource', 'pullPolicy reference'],
  ['ISCSIVolumeSource', 'chapAuthDiscovery iqn lun targetPortal ...'],
  ['NFSVolumeSource', 'path readOnly server'],
  ['PersistentVolumeClaimVolumeSource', 'claimName readOnly'],
  ['PhotonPersistentDiskVolumeSource', 'fsType pdID'],
  ['PortworxVolumeSource', 'fsType readOnly volumeID'],
  ['ProjectedVolumeSource', 'defaultMode sources'],
  ['QuobyteVolumeSource', 'group readOnly registry user volume tenant?'],
  ['RBDVolumeSource', 'fsType image keyring monitors pool readOnly secretRef user'],
  ['ScaleIOVolumeSource', 'gateway protectionDomain sslEnabled storagePool system ...'],
  ['SecretVolumeSource', 'defaultMode items optional secretName'],
  ['StorageOSVolumeSource', 'fsType readOnly secretRef volumeName volumeNamespace'],
  ['VsphereVirtualDiskVolumeSource', 'fsType storagePolicyID storagePolicyName volumePath'],
]

/** In the order in which they are tried. */
export const KUBERNETES_TYPES: readonly KubernetesType[] = [
  ...SELECTORS,
  ...SCHEDULING,
  ...REFERENCES,
  ...CONTAINERS,
  ...SECURITY,
  ...WORKLOADS,
  ...STORAGE,
  ...VOLUME_SOURCES,
]
