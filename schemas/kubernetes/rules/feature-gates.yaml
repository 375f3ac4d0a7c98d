# The fields that the server drops while their feature gate is off. Those in `status` are not listed.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  # Pods
  core.v1.PodSpec:
    gatedFields:
      - { gate: DynamicResourceAllocation, for: resourceClaims }
      - { gate: EvictionRequestAPI, for: evictionResponders }
      - { gate: GenericWorkload, for: schedulingGroup|workloadRef }
      - { gate: HostnameOverride, for: hostnameOverride }
      - { gate: NetworkIsolatedPods, for: podNetwork }
      - { gate: PodLevelResources, for: resources }
      - { gate: UserNamespacesSupport, for: hostUsers }
      - { gate: SidecarContainers, for: 'initContainers[].restartPolicy' }
      # Without this gate, only an init container has a restartPolicy, and only as a sidecar.
      - { gate: ContainerRestartRules, for: 'containers[].restartPolicy', since: '1.34' }
      - { gate: ContainerRestartRules, for: 'initContainers[].restartPolicy', when: self != 'Always', since: '1.34' }
      # An image volume takes its mounts with it.
      - { gate: ImageVolume, for: 'volumes[]', when: has(self.image) }
      - gate: ImageVolume
        for: containers|initContainers[].volumeMounts[]
        when: owner.volumes.exists(volume, has(volume.image) && volume.name == self.name)

  core.v1.Container:
    gatedFields:
      - { gate: CgroupNamespacesSupport, for: hostCgroupNamespace }
      - { gate: ContainerRestartRules, for: restartPolicyRules }
      - { gate: DynamicResourceAllocation, for: resources.claims }
      - { gate: InPlacePodVerticalScaling, for: resizePolicy }
      - { gate: ContainerStopSignals, for: lifecycle, when: has(self.stopSignal) && self.size() == 1 }
      - { gate: ContainerStopSignals, for: lifecycle.stopSignal, when: owner.lifecycle.size() > 1 }

  core.v1.EnvVarSource:
    gatedFields:
      - { gate: EnvFiles, for: fileKeyRef }

  core.v1.HTTPGetAction:
    gatedFields:
      - { gate: H2CContainerProbe, for: protocol }

  core.v1.GRPCAction:
    gatedFields:
      - { gate: GRPCContainerProbeTLS, for: mode }

  core.v1.SecurityContext:
    gatedFields:
      - { gate: CgroupOptions, for: cgroupOptions }
      - { gate: ProcMountType, for: procMount, when: self != 'Default', resetTo: Default }
      - &app-armor { gate: AppArmorFields, for: appArmorProfile }

  core.v1.PodSecurityContext:
    gatedFields:
      - { gate: SELinuxChangePolicy, for: seLinuxChangePolicy }
      - { gate: SupplementalGroupsPolicy, for: supplementalGroupsPolicy }
      - *app-armor

  core.v1.SeccompProfile:
    gatedFields:
      - { gate: SecurityProfileOCI, for: oci }

  core.v1.PodAffinityTerm:
    gatedFields:
      - { gate: MatchLabelKeysInPodAffinity, for: matchLabelKeys|mismatchLabelKeys }

  core.v1.TopologySpreadConstraint:
    gatedFields:
      - { gate: MatchLabelKeysInPodTopologySpread, for: matchLabelKeys }
      - { gate: NodeInclusionPolicyInPodTopologySpread, for: nodeAffinityPolicy|nodeTaintsPolicy }

  # A pod's volumes
  core.v1.VolumeMount:
    gatedFields:
      - { gate: RecursiveReadOnlyMounts, for: recursiveReadOnly }
      - { gate: VolumeBindMountOptions, for: bindMountOptions }

  core.v1.Volume:
    gatedFields:
      - { gate: EmptyDirVolumeMode, for: emptyDir.mode }
      - { gate: AtomicWriteVolumeUserFields, for: secret|configMap|downwardAPI|projected.defaultUser }

  core.v1.VolumeProjection:
    gatedFields:
      - { gate: ClusterTrustBundleProjection, for: clusterTrustBundle }
      - { gate: PodCertificateRequest, for: podCertificate }
      - { gate: AtomicWriteVolumeUserFields, for: serviceAccountToken|clusterTrustBundle|podCertificate.user }

  core.v1.KeyToPath:
    gatedFields: &file-user
      - { gate: AtomicWriteVolumeUserFields, for: user }

  core.v1.DownwardAPIVolumeFile:
    gatedFields: *file-user

  # Workloads
  apps.v1.DeploymentSpec:
    gatedFields:
      - { gate: WorkloadWithDeployment, for: scheduling }

  apps.v1.StatefulSetSpec:
    gatedFields:
      - { gate: MaxUnavailableStatefulSet, for: updateStrategy.rollingUpdate.maxUnavailable }
      - { gate: StatefulSetStartOrdinal, for: ordinals }

  # The template of a CronJob keeps most of these.
  batch.v1.Job:
    gatedFields:
      - { gate: JobBackoffLimitPerIndex, for: spec.backoffLimitPerIndex|maxFailedIndexes }
      - { gate: JobManagedBy, for: spec.managedBy, until: '1.36', 'on': create }
      - { gate: JobManagedBy, for: spec.managedBy, since: '1.37' }
      - { gate: JobPodFailurePolicy, for: spec.podFailurePolicy }
      - { gate: JobPodReplacementPolicy, for: spec.podReplacementPolicy }
      - { gate: JobSuccessPolicy, for: spec.successPolicy }

  batch.v1.JobSpec:
    gatedFields:
      - { gate: PodFailurePolicyName, for: 'podFailurePolicy.rules[].name' }
      - { gate: WorkloadWithJob, for: scheduling }

  autoscaling.v2.HPAScalingRules:
    gatedFields:
      - { gate: HPAConfigurableTolerance, for: tolerance }

  policy.v1.PodDisruptionBudgetSpec:
    gatedFields:
      - { gate: PDBUnhealthyPodEvictionPolicy, for: unhealthyPodEvictionPolicy }

  # Networks and nodes
  core.v1.ServiceSpec:
    gatedFields:
      - { gate: ServiceTrafficDistribution, for: trafficDistribution }

  discovery.v1.Endpoint:
    gatedFields:
      - { gate: PreferSameTrafficDistribution, for: hints.forNodes }

  core.v1.NodeSpec:
    gatedFields:
      - { gate: InPlacePodVerticalScalingSchedulerPreemption, for: podPreemptionPolicy }

  coordination.v1.LeaseSpec:
    gatedFields:
      - { gate: CoordinatedLeaderElection, for: strategy|preferredHolder }

  # Access reviews
  authorization.v1.ResourceAttributes:
    gatedFields:
      - { gate: AuthorizeWithSelectors, for: fieldSelector|labelSelector }

  authorization.v1.SubjectAccessReviewSpec:
    gatedFields: &conditional-authorization
      - { gate: ConditionalAuthorization, for: authorizationOptions }

  authorization.v1.SelfSubjectAccessReviewSpec:
    gatedFields: *conditional-authorization

  # Storage. The template of a claim keeps these, until a claim is made from it.
  core.v1.PersistentVolumeClaim:
    gatedFields:
      - gate: CrossNamespaceVolumeDataSource
        for: spec.dataSourceRef
        when: root.kind == 'PersistentVolumeClaim' && self.namespace != ''
      - { gate: VolumeAttributesClass, for: spec.volumeAttributesClassName, when: root.kind == 'PersistentVolumeClaim' }

  core.v1.PersistentVolume:
    gatedFields:
      - { gate: VolumeAttributesClass, for: spec.volumeAttributesClassName, since: '1.31' }

  storage.v1.CSIDriverSpec:
    gatedFields:
      - { gate: CSIServiceAccountTokenSecrets, for: serviceAccountTokenInSecrets }
      - { gate: MutableCSINodeAllocatableCount, for: nodeAllocatableUpdatePeriodSeconds }
      - { gate: SELinuxMountReadWriteOncePod, for: seLinuxMount }
      - { gate: VolumeLimitScaling, for: preventPodSchedulingIfMissing }

  storage.v1.CSINodeSpec:
    gatedFields:
      - { gate: CSIControllerGetNodeInfo, for: driverRegistrations }

  # Devices
  resource.v1.DeviceClassSpec:
    gatedFields:
      - { gate: DRAExtendedResource, for: extendedResourceName }
      - { gate: DRAExtendedResourceCapacity, for: extendedResourceRequest }

  resource.v1.DeviceRequest:
    gatedFields:
      - { gate: DRAAdminAccess, for: exactly.adminAccess }
      - { gate: DRAPrioritizedList, for: firstAvailable }

  resource.v1.ExactDeviceRequest:
    gatedFields: &device-request
      - { gate: DRAConsumableCapacity, for: capacity }
      - { gate: DRADerivedAttributes, for: derivedAttributes }
      - { gate: DRADeviceTaints, for: tolerations, since: '1.35' }

  resource.v1.DeviceSubRequest:
    gatedFields: *device-request

  resource.v1.ResourceSliceSpec:
    gatedFields:
      - { gate: DRAOptionalNodeOperations, for: skipNodeOperations }
      - { gate: DRAPartitionableDevices, for: sharedCounters|perDeviceNodeSelection }
      - { gate: DRAPartitionableDevicesType, for: partitionTypeAttribute }

  resource.v1.Device:
    gatedFields:
      - { gate: DRAConsumableCapacity, for: allowMultipleAllocations }
      - { gate: DRAConsumableCapacity, for: 'capacity[].requestPolicy' }
      - { gate: DRADeviceBindingConditions, for: bindsToNode|bindingConditions|bindingFailureConditions }
      - { gate: DRADeviceCompatibilityGroups, for: 'consumesCounters[].compatibilityGroups' }
      - { gate: DRADeviceTaints, for: taints }
      - { gate: DRAListTypeAttributes, for: 'attributes[].bools|ints|strings|versions' }
      - { gate: DRANodeAllocatableResources, for: nodeAllocatableResources|nodeAllocatableResourceMappings }
      - { gate: DRAPartitionableDevices, for: consumesCounters|nodeName|nodeSelector|allNodes }

  resource.v1.Counter:
    gatedFields:
      - { gate: DRASharedConsumableCapacity, for: consumptionPolicy }
