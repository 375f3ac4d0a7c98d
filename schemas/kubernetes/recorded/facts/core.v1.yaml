# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource:
    zeroOmitted: [fsType, partition, readOnly]
    zeroFilled: [volumeID]
  io.k8s.api.core.v1.Affinity: {}
  io.k8s.api.core.v1.AppArmorProfile:
    zeroFilled: [type]
  io.k8s.api.core.v1.AttachedVolume:
    zeroFilled: [devicePath, name]
  io.k8s.api.core.v1.AzureDiskVolumeSource:
    zeroFilled: [diskName, diskURI, readOnly]
    defaults: {cachingMode: ReadWrite, fsType: ext4, kind: Shared}
  io.k8s.api.core.v1.AzureFilePersistentVolumeSource:
    zeroOmitted: [readOnly]
    zeroFilled: [secretName, shareName]
    nullFilled: [secretNamespace]
  io.k8s.api.core.v1.AzureFileVolumeSource:
    zeroOmitted: [readOnly]
    zeroFilled: [secretName, shareName]
  io.k8s.api.core.v1.Binding:
    zeroFilled: [metadata, target]
  io.k8s.api.core.v1.CSIPersistentVolumeSource:
    zeroOmitted: [fsType, readOnly]
    zeroFilled: [driver, volumeHandle]
  io.k8s.api.core.v1.CSIVolumeSource:
    zeroFilled: [driver]
  io.k8s.api.core.v1.Capabilities: {}
  io.k8s.api.core.v1.CephFSPersistentVolumeSource:
    zeroOmitted: [path, readOnly, secretFile, user]
    nullFilled: [monitors]
  io.k8s.api.core.v1.CephFSVolumeSource:
    zeroOmitted: [path, readOnly, secretFile, user]
    nullFilled: [monitors]
  io.k8s.api.core.v1.CgroupOptions: {}
  io.k8s.api.core.v1.CinderPersistentVolumeSource:
    zeroOmitted: [fsType, readOnly]
    zeroFilled: [volumeID]
  io.k8s.api.core.v1.CinderVolumeSource:
    zeroOmitted: [fsType, readOnly]
    zeroFilled: [volumeID]
  io.k8s.api.core.v1.ClaimSource: {}
  io.k8s.api.core.v1.ClientIPConfig:
    defaults: {timeoutSeconds: 10800}
  io.k8s.api.core.v1.ClusterTrustBundleProjection:
    zeroFilled: [path]
    history: {user: {since: '1.37'}}
  io.k8s.api.core.v1.ConfigMap:
    zeroFilled: [metadata]
  io.k8s.api.core.v1.ConfigMapEnvSource:
    zeroOmitted: [name]
  io.k8s.api.core.v1.ConfigMapKeySelector:
    zeroOmitted: [name]
    zeroFilled: [key]
  io.k8s.api.core.v1.ConfigMapNodeConfigSource:
    zeroOmitted: [resourceVersion, uid]
    zeroFilled: [kubeletConfigKey, name, namespace]
  io.k8s.api.core.v1.ConfigMapProjection:
    zeroOmitted: [name]
  io.k8s.api.core.v1.ConfigMapVolumeSource:
    zeroOmitted: [name]
    defaults: {defaultMode: 420}
    history: {defaultUser: {since: '1.37'}}
  io.k8s.api.core.v1.Container:
    zeroOmitted: [image, imagePullPolicy, stdin, stdinOnce, terminationMessagePath, terminationMessagePolicy, tty, workingDir]
    zeroFilled: [name, resources]
    defaults: {terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}
    history: {hostCgroupNamespace: {since: '1.38'}, restartPolicyRules: {since: '1.34'}}
  io.k8s.api.core.v1.ContainerExtendedResourceRequest:
    zeroFilled: [containerName, requestName, resourceName]
  io.k8s.api.core.v1.ContainerImage:
    zeroOmitted: [sizeBytes]
    nullFilled: [names]
  io.k8s.api.core.v1.ContainerPort:
    zeroOmitted: [hostIP, hostPort, name, protocol]
    zeroFilled: [containerPort]
    defaults: {protocol: TCP}
  io.k8s.api.core.v1.ContainerResizePolicy:
    zeroFilled: [resourceName, restartPolicy]
  io.k8s.api.core.v1.ContainerRestartRule:
    zeroOmitted: [action]
  io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes:
    zeroOmitted: [operator]
  io.k8s.api.core.v1.ContainerState: {}
  io.k8s.api.core.v1.ContainerStateRunning:
    nullFilled: [startedAt]
  io.k8s.api.core.v1.ContainerStateTerminated:
    zeroOmitted: [containerID, message, reason, signal]
    zeroFilled: [exitCode]
    nullFilled: [finishedAt, startedAt]
  io.k8s.api.core.v1.ContainerStateWaiting:
    zeroOmitted: [message, reason]
  io.k8s.api.core.v1.ContainerStatus:
    zeroOmitted: [containerID]
    zeroFilled: [image, imageID, lastState, name, ready, restartCount, state]
    history: {allocatedResourcesStatus: {since: '1.31'}, stopSignal: {since: '1.33'}, user: {since: '1.31'}}
  io.k8s.api.core.v1.ContainerUser: {}
  io.k8s.api.core.v1.DaemonEndpoint:
    zeroFilled: [Port]
  io.k8s.api.core.v1.DownwardAPIProjection: {}
  io.k8s.api.core.v1.DownwardAPIVolumeFile:
    zeroFilled: [path]
    history: {user: {since: '1.37'}}
  io.k8s.api.core.v1.DownwardAPIVolumeSource:
    defaults: {defaultMode: 420}
    history: {defaultUser: {since: '1.37'}}
  io.k8s.api.core.v1.EmptyDirVolumeSource:
    zeroOmitted: [medium]
    history: {mode: {since: '1.37'}}
  io.k8s.api.core.v1.EndpointAddress:
    zeroOmitted: [hostname]
    zeroFilled: [ip]
  io.k8s.api.core.v1.EndpointPort:
    zeroOmitted: [name, protocol]
    zeroFilled: [port]
    defaults: {protocol: TCP}
  io.k8s.api.core.v1.EndpointSubset: {}
  io.k8s.api.core.v1.Endpoints:
    zeroFilled: [metadata]
  io.k8s.api.core.v1.EnvFromSource:
    zeroOmitted: [prefix]
  io.k8s.api.core.v1.EnvVar:
    zeroOmitted: [value]
    zeroFilled: [name]
  io.k8s.api.core.v1.EnvVarSource:
    history: {fileKeyRef: {since: '1.34'}}
  io.k8s.api.core.v1.EphemeralContainer:
    zeroOmitted: [image, imagePullPolicy, stdin, stdinOnce, targetContainerName, terminationMessagePath, terminationMessagePolicy, tty, workingDir]
    zeroFilled: [name, resources]
    defaults: {terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}
    history: {hostCgroupNamespace: {since: '1.38'}, restartPolicyRules: {since: '1.34'}}
  io.k8s.api.core.v1.EphemeralVolumeSource: {}
  io.k8s.api.core.v1.Event:
    zeroOmitted: [action, count, message, reason, type]
    zeroFilled: [involvedObject, metadata, reportingComponent, reportingInstance, source]
    nullFilled: [eventTime, firstTimestamp, lastTimestamp]
    selectableFields: [.involvedObject.apiVersion, .involvedObject.fieldPath, .involvedObject.kind, .involvedObject.name, .involvedObject.namespace, .involvedObject.resourceVersion, .involvedObject.uid, .reason, .reportingComponent, .type]
  io.k8s.api.core.v1.EventSeries:
    zeroOmitted: [count]
    nullFilled: [lastObservedTime]
  io.k8s.api.core.v1.EventSource:
    zeroOmitted: [component, host]
  io.k8s.api.core.v1.EvictionResponder:
    zeroFilled: [name]
    nullFilled: [priority]
  io.k8s.api.core.v1.ExecAction: {}
  io.k8s.api.core.v1.ExtraNodeAllocatableResource:
    zeroFilled: [containerName]
  io.k8s.api.core.v1.FCVolumeSource:
    zeroOmitted: [fsType, readOnly]
  io.k8s.api.core.v1.FileKeySelector:
    zeroFilled: [key, optional, path, volumeName]
  io.k8s.api.core.v1.FlexPersistentVolumeSource:
    zeroOmitted: [fsType, readOnly]
    zeroFilled: [driver]
  io.k8s.api.core.v1.FlexVolumeSource:
    zeroOmitted: [fsType, readOnly]
    zeroFilled: [driver]
  io.k8s.api.core.v1.FlockerVolumeSource:
    zeroOmitted: [datasetName, datasetUUID]
  io.k8s.api.core.v1.GCEPersistentDiskVolumeSource:
    zeroOmitted: [fsType, partition, readOnly]
    zeroFilled: [pdName]
  io.k8s.api.core.v1.GRPCAction:
    zeroFilled: [port, service]
    history: {mode: {since: '1.37'}}
  io.k8s.api.core.v1.GitRepoVolumeSource:
    zeroOmitted: [directory, revision]
    zeroFilled: [repository]
  io.k8s.api.core.v1.GlusterfsPersistentVolumeSource:
    zeroOmitted: [readOnly]
    zeroFilled: [endpoints, path]
  io.k8s.api.core.v1.GlusterfsVolumeSource:
    zeroOmitted: [readOnly]
    zeroFilled: [endpoints, path]
  io.k8s.api.core.v1.HTTPGetAction:
    zeroOmitted: [host, path, scheme]
    zeroFilled: [port]
    defaults: {path: /, scheme: HTTP}
    history: {protocol: {since: '1.37'}}
  io.k8s.api.core.v1.HTTPHeader:
    zeroFilled: [name, value]
  io.k8s.api.core.v1.HostAlias:
    zeroFilled: [ip]
  io.k8s.api.core.v1.HostIP:
    zeroFilled: [ip]
    history: {ip: {earlier: [{until: '1.30', zeroOmitted: true}]}}
  io.k8s.api.core.v1.HostPathVolumeSource:
    zeroFilled: [path, type]
  io.k8s.api.core.v1.ISCSIPersistentVolumeSource:
    zeroOmitted: [chapAuthDiscovery, chapAuthSession, fsType, iscsiInterface, readOnly]
    zeroFilled: [iqn, lun, targetPortal]
    defaults: {iscsiInterface: default}
  io.k8s.api.core.v1.ISCSIVolumeSource:
    zeroOmitted: [chapAuthDiscovery, chapAuthSession, fsType, iscsiInterface, readOnly]
    zeroFilled: [iqn, lun, targetPortal]
    defaults: {iscsiInterface: default}
  io.k8s.api.core.v1.ImageVolumeSource:
    zeroOmitted: [pullPolicy, reference]
  io.k8s.api.core.v1.ImageVolumeStatus:
    zeroOmitted: [imageRef]
  io.k8s.api.core.v1.KeyToPath:
    zeroFilled: [key, path]
    history: {user: {since: '1.37'}}
  io.k8s.api.core.v1.Lifecycle:
    history: {stopSignal: {since: '1.33'}}
  io.k8s.api.core.v1.LifecycleHandler: {}
  io.k8s.api.core.v1.LimitRange:
    zeroFilled: [metadata, spec]
  io.k8s.api.core.v1.LimitRangeItem:
    zeroFilled: [type]
  io.k8s.api.core.v1.LimitRangeSpec:
    nullFilled: [limits]
  io.k8s.api.core.v1.LinuxContainerUser:
    zeroFilled: [gid, uid]
  io.k8s.api.core.v1.LoadBalancerIngress:
    zeroOmitted: [hostname, ip]
  io.k8s.api.core.v1.LoadBalancerStatus: {}
  io.k8s.api.core.v1.LocalObjectReference:
    zeroOmitted: [name]
  io.k8s.api.core.v1.LocalVolumeSource:
    zeroFilled: [path]
  io.k8s.api.core.v1.ModifyVolumeStatus:
    zeroOmitted: [targetVolumeAttributesClassName]
    zeroFilled: [status]
  io.k8s.api.core.v1.NFSVolumeSource:
    zeroOmitted: [readOnly]
    zeroFilled: [path, server]
  io.k8s.api.core.v1.Namespace:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.status.phase]
  io.k8s.api.core.v1.NamespaceCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.core.v1.NamespaceSpec: {}
  io.k8s.api.core.v1.NamespaceStatus:
    zeroOmitted: [phase]
    defaults: {phase: Active}
  io.k8s.api.core.v1.Node:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.spec.unschedulable]
  io.k8s.api.core.v1.NodeAddress:
    zeroFilled: [address, type]
  io.k8s.api.core.v1.NodeAffinity: {}
  io.k8s.api.core.v1.NodeAllocatableMappedResources:
    zeroFilled: [name]
    nullFilled: [quantity]
  io.k8s.api.core.v1.NodeAllocatableOverheadResources:
    zeroFilled: [name]
  io.k8s.api.core.v1.NodeAllocatableResourceClaimStatus:
    zeroFilled: [resourceClaimName]
    nullFilled: [resources]
    history: {mapping: {since: '1.37'}, overhead: {since: '1.37'}, resources: {until: '1.36'}}
  io.k8s.api.core.v1.NodeCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastHeartbeatTime, lastTransitionTime]
  io.k8s.api.core.v1.NodeConfigSource: {}
  io.k8s.api.core.v1.NodeConfigStatus:
    zeroOmitted: [error]
  io.k8s.api.core.v1.NodeDaemonEndpoints:
    zeroFilled: [kubeletEndpoint]
  io.k8s.api.core.v1.NodeFeatures: {}
  io.k8s.api.core.v1.NodePodPreemptionPolicy: {}
  io.k8s.api.core.v1.NodeRuntimeHandler:
    zeroFilled: [name]
  io.k8s.api.core.v1.NodeRuntimeHandlerFeatures:
    history: {cgroupNamespaces: {since: '1.38'}, userNamespaces: {since: '1.31'}}
  io.k8s.api.core.v1.NodeSelector:
    nullFilled: [nodeSelectorTerms]
  io.k8s.api.core.v1.NodeSelectorRequirement:
    zeroFilled: [key, operator]
  io.k8s.api.core.v1.NodeSelectorTerm: {}
  io.k8s.api.core.v1.NodeSpec:
    zeroOmitted: [externalID, podCIDR, providerID, unschedulable]
    history: {podPreemptionPolicy: {since: '1.37'}}
  io.k8s.api.core.v1.NodeStatus:
    zeroOmitted: [phase]
    zeroFilled: [daemonEndpoints, nodeInfo]
    history: {declaredFeatures: {since: '1.35'}, features: {since: '1.31'}}
  io.k8s.api.core.v1.NodeSwapStatus: {}
  io.k8s.api.core.v1.NodeSystemInfo:
    zeroFilled: [architecture, bootID, containerRuntimeVersion, kernelVersion, kubeProxyVersion, kubeletVersion, machineID, operatingSystem, osImage, systemUUID]
    history: {runningInUserNamespace: {since: '1.37'}, swap: {since: '1.33'}}
  io.k8s.api.core.v1.ObjectFieldSelector:
    zeroOmitted: [apiVersion]
    zeroFilled: [fieldPath]
    defaults: {apiVersion: v1}
  io.k8s.api.core.v1.ObjectReference:
    zeroOmitted: [apiVersion, fieldPath, kind, name, namespace, resourceVersion, uid]
  io.k8s.api.core.v1.PersistentVolume:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.core.v1.PersistentVolumeClaim:
    zeroOmitted: [apiVersion, kind]
    zeroFilled: [metadata, spec, status]
    defaults: {apiVersion: v1, kind: PersistentVolumeClaim}
  io.k8s.api.core.v1.PersistentVolumeClaimCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastProbeTime, lastTransitionTime]
  io.k8s.api.core.v1.PersistentVolumeClaimSpec:
    zeroOmitted: [volumeName]
    zeroFilled: [resources]
    defaults: {volumeMode: Filesystem}
  io.k8s.api.core.v1.PersistentVolumeClaimStatus:
    zeroOmitted: [phase]
    defaults: {phase: Pending}
    history: {healthStatus: {since: '1.37'}}
  io.k8s.api.core.v1.PersistentVolumeClaimTemplate:
    zeroFilled: [metadata, spec]
  io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource:
    zeroOmitted: [readOnly]
    zeroFilled: [claimName]
  io.k8s.api.core.v1.PersistentVolumeSpec:
    zeroOmitted: [persistentVolumeReclaimPolicy, storageClassName]
  io.k8s.api.core.v1.PersistentVolumeStatus:
    zeroOmitted: [message, phase, reason]
    defaults: {phase: Pending}
  io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource:
    zeroOmitted: [fsType]
    zeroFilled: [pdID]
  io.k8s.api.core.v1.Pod:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.spec.hostNetwork, .spec.nodeName, .spec.restartPolicy, .spec.schedulerName, .spec.serviceAccountName, .status.nominatedNodeName, .status.phase, .status.podIP]
  io.k8s.api.core.v1.PodAffinity: {}
  io.k8s.api.core.v1.PodAffinityTerm:
    zeroFilled: [topologyKey]
  io.k8s.api.core.v1.PodAntiAffinity: {}
  io.k8s.api.core.v1.PodCertificateProjection:
    zeroOmitted: [certificateChainPath, credentialBundlePath, keyPath, keyType, signerName]
    history: {user: {since: '1.37'}, userAnnotations: {since: '1.35'}}
  io.k8s.api.core.v1.PodCondition:
    zeroOmitted: [message, observedGeneration, reason]
    zeroFilled: [status, type]
    nullFilled: [lastProbeTime, lastTransitionTime]
    history: {observedGeneration: {since: '1.33'}}
  io.k8s.api.core.v1.PodDNSConfig: {}
  io.k8s.api.core.v1.PodDNSConfigOption:
    zeroOmitted: [name]
  io.k8s.api.core.v1.PodExtendedResourceClaimStatus:
    zeroFilled: [resourceClaimName]
    nullFilled: [requestMappings]
  io.k8s.api.core.v1.PodIP:
    zeroFilled: [ip]
    history: {ip: {earlier: [{until: '1.30', zeroOmitted: true}]}}
  io.k8s.api.core.v1.PodOS:
    zeroFilled: [name]
  io.k8s.api.core.v1.PodReadinessGate:
    zeroFilled: [conditionType]
  io.k8s.api.core.v1.PodResourceClaim:
    zeroFilled: [name, source]
    history: {resourceClaimName: {since: '1.31'}, resourceClaimTemplateName: {since: '1.31'}, source: {until: '1.30'}}
  io.k8s.api.core.v1.PodResourceClaimStatus:
    zeroFilled: [name]
  io.k8s.api.core.v1.PodSchedulingGate:
    zeroFilled: [name]
  io.k8s.api.core.v1.PodSchedulingGroup: {}
  io.k8s.api.core.v1.PodSecurityContext:
    history: {seLinuxChangePolicy: {since: '1.32'}, supplementalGroupsPolicy: {since: '1.31'}}
  io.k8s.api.core.v1.PodSpec:
    zeroOmitted: [dnsPolicy, hostIPC, hostNetwork, hostPID, hostname, nodeName, priorityClassName, restartPolicy, schedulerName, serviceAccount, serviceAccountName, subdomain]
    zeroFilled: [securityContext]
    nullFilled: [containers]
    defaults: {dnsPolicy: ClusterFirst, restartPolicy: Always, schedulerName: default-scheduler, terminationGracePeriodSeconds: 30}
    history: {evictionResponders: {since: '1.37'}, hostnameOverride: {since: '1.34'}, podNetwork: {since: '1.38'}, resources: {since: '1.32'}, schedulingGroup: {since: '1.36'}, workloadRef: {since: '1.35', until: '1.35'}}
  io.k8s.api.core.v1.PodStatus:
    zeroOmitted: [hostIP, message, nominatedNodeName, observedGeneration, phase, podIP, qosClass, reason, resize]
    history: {allocatedResources: {since: '1.35'}, extendedResourceClaimStatus: {since: '1.34'}, extraNodeAllocatableResources: {since: '1.38'}, nodeAllocatableResourceClaimStatuses: {since: '1.36', until: '1.37'}, observedGeneration: {since: '1.33'}, resources: {since: '1.35'}, volumeHealth: {since: '1.37', until: '1.37'}, volumeStatuses: {since: '1.38'}}
  io.k8s.api.core.v1.PodTemplate:
    zeroFilled: [metadata, template]
  io.k8s.api.core.v1.PodTemplateSpec:
    zeroFilled: [metadata, spec]
  io.k8s.api.core.v1.PodVolumeHealth:
    zeroFilled: [name]
    nullFilled: [lastTransitionTime]
  io.k8s.api.core.v1.PodVolumeStatus:
    zeroOmitted: [hostPhase]
    zeroFilled: [name]
  io.k8s.api.core.v1.PortStatus:
    zeroFilled: [port, protocol]
  io.k8s.api.core.v1.PortworxVolumeSource:
    zeroOmitted: [fsType, readOnly]
    zeroFilled: [volumeID]
  io.k8s.api.core.v1.PreferredSchedulingTerm:
    zeroFilled: [preference, weight]
  io.k8s.api.core.v1.Probe:
    zeroOmitted: [failureThreshold, initialDelaySeconds, periodSeconds, successThreshold, timeoutSeconds]
    defaults: {failureThreshold: 3, periodSeconds: 10, successThreshold: 1, timeoutSeconds: 1}
  io.k8s.api.core.v1.ProjectedVolumeSource:
    nullFilled: [sources]
    defaults: {defaultMode: 420}
    history: {defaultUser: {since: '1.37'}}
  io.k8s.api.core.v1.QuobyteVolumeSource:
    zeroOmitted: [group, readOnly, tenant, user]
    zeroFilled: [registry, volume]
  io.k8s.api.core.v1.RBDPersistentVolumeSource:
    zeroOmitted: [fsType, keyring, pool, readOnly, user]
    zeroFilled: [image]
    nullFilled: [monitors]
    defaults: {keyring: /etc/ceph/keyring, pool: rbd, user: admin}
  io.k8s.api.core.v1.RBDVolumeSource:
    zeroOmitted: [fsType, keyring, pool, readOnly, user]
    zeroFilled: [image]
    nullFilled: [monitors]
    defaults: {keyring: /etc/ceph/keyring, pool: rbd, user: admin}
  io.k8s.api.core.v1.ReplicationController:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.status.replicas]
  io.k8s.api.core.v1.ReplicationControllerCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime]
  io.k8s.api.core.v1.ReplicationControllerSpec:
    zeroOmitted: [minReadySeconds]
    defaults: {replicas: 1}
  io.k8s.api.core.v1.ReplicationControllerStatus:
    zeroOmitted: [availableReplicas, fullyLabeledReplicas, observedGeneration, readyReplicas]
    zeroFilled: [replicas]
  io.k8s.api.core.v1.ResourceClaim:
    zeroOmitted: [request]
    zeroFilled: [name]
    history: {request: {since: '1.31'}}
  io.k8s.api.core.v1.ResourceFieldSelector:
    zeroOmitted: [containerName]
    zeroFilled: [divisor, resource]
  io.k8s.api.core.v1.ResourceHealth:
    zeroOmitted: [health]
    zeroFilled: [resourceID]
    history: {message: {since: '1.36'}}
  io.k8s.api.core.v1.ResourceQuota:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.core.v1.ResourceQuotaSpec: {}
  io.k8s.api.core.v1.ResourceQuotaStatus: {}
  io.k8s.api.core.v1.ResourceRequirements: {}
  io.k8s.api.core.v1.ResourceStatus:
    zeroFilled: [name]
  io.k8s.api.core.v1.SELinuxOptions:
    zeroOmitted: [level, role, type, user]
  io.k8s.api.core.v1.ScaleIOPersistentVolumeSource:
    zeroOmitted: [fsType, protectionDomain, readOnly, sslEnabled, storageMode, storagePool, volumeName]
    zeroFilled: [gateway, system]
    nullFilled: [secretRef]
    defaults: {fsType: xfs, storageMode: ThinProvisioned}
  io.k8s.api.core.v1.ScaleIOVolumeSource:
    zeroOmitted: [fsType, protectionDomain, readOnly, sslEnabled, storageMode, storagePool, volumeName]
    zeroFilled: [gateway, system]
    nullFilled: [secretRef]
    defaults: {fsType: xfs, storageMode: ThinProvisioned}
  io.k8s.api.core.v1.ScopeSelector: {}
  io.k8s.api.core.v1.ScopedResourceSelectorRequirement:
    zeroFilled: [operator, scopeName]
  io.k8s.api.core.v1.SeccompProfile:
    zeroFilled: [type]
    history: {oci: {since: '1.38'}}
  io.k8s.api.core.v1.Secret:
    zeroOmitted: [type]
    zeroFilled: [metadata]
    defaults: {type: Opaque}
    selectableFields: [.type]
  io.k8s.api.core.v1.SecretEnvSource:
    zeroOmitted: [name]
  io.k8s.api.core.v1.SecretKeySelector:
    zeroOmitted: [name]
    zeroFilled: [key]
  io.k8s.api.core.v1.SecretProjection:
    zeroOmitted: [name]
  io.k8s.api.core.v1.SecretReference:
    zeroOmitted: [name, namespace]
  io.k8s.api.core.v1.SecretVolumeSource:
    zeroOmitted: [secretName]
    defaults: {defaultMode: 420}
    history: {defaultUser: {since: '1.37'}}
  io.k8s.api.core.v1.SecurityContext:
    history: {cgroupOptions: {since: '1.38'}}
  io.k8s.api.core.v1.SecurityProfileOCI:
    zeroFilled: [ref]
  io.k8s.api.core.v1.SecurityProfileOCIBase:
    zeroFilled: [type]
  io.k8s.api.core.v1.Service:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.spec.clusterIP, .spec.type]
  io.k8s.api.core.v1.ServiceAccount:
    zeroFilled: [metadata]
  io.k8s.api.core.v1.ServiceAccountTokenProjection:
    zeroOmitted: [audience]
    zeroFilled: [path]
    defaults: {expirationSeconds: 3600}
    history: {user: {since: '1.37'}}
  io.k8s.api.core.v1.ServicePort:
    zeroOmitted: [name, nodePort, protocol]
    zeroFilled: [port, targetPort]
    defaults: {protocol: TCP}
  io.k8s.api.core.v1.ServiceSpec:
    zeroOmitted: [clusterIP, externalName, externalTrafficPolicy, healthCheckNodePort, loadBalancerIP, publishNotReadyAddresses, sessionAffinity, type]
    defaults: {sessionAffinity: None, type: ClusterIP}
  io.k8s.api.core.v1.ServiceStatus:
    zeroFilled: [loadBalancer]
  io.k8s.api.core.v1.SessionAffinityConfig:
    zeroFilled: [clientIP]
  io.k8s.api.core.v1.SleepAction:
    zeroFilled: [seconds]
  io.k8s.api.core.v1.StorageOSPersistentVolumeSource:
    zeroOmitted: [fsType, readOnly, volumeName, volumeNamespace]
  io.k8s.api.core.v1.StorageOSVolumeSource:
    zeroOmitted: [fsType, readOnly, volumeName, volumeNamespace]
  io.k8s.api.core.v1.Sysctl:
    zeroFilled: [name, value]
  io.k8s.api.core.v1.TCPSocketAction:
    zeroOmitted: [host]
    zeroFilled: [port]
  io.k8s.api.core.v1.Taint:
    zeroOmitted: [value]
    zeroFilled: [effect, key]
  io.k8s.api.core.v1.Toleration:
    zeroOmitted: [effect, key, operator, value]
  io.k8s.api.core.v1.TopologySelectorLabelRequirement:
    zeroFilled: [key]
    nullFilled: [values]
  io.k8s.api.core.v1.TopologySelectorTerm: {}
  io.k8s.api.core.v1.TopologySpreadConstraint:
    zeroFilled: [maxSkew, topologyKey, whenUnsatisfiable]
  io.k8s.api.core.v1.TypedLocalObjectReference:
    zeroFilled: [kind, name]
    nullFilled: [apiGroup]
  io.k8s.api.core.v1.TypedObjectReference:
    zeroFilled: [kind, name]
    nullFilled: [apiGroup]
  io.k8s.api.core.v1.Volume:
    zeroFilled: [name]
    history: {image: {since: '1.31'}}
  io.k8s.api.core.v1.VolumeDevice:
    zeroFilled: [devicePath, name]
  io.k8s.api.core.v1.VolumeHealthCondition:
    zeroOmitted: [message]
    zeroFilled: [reason, status]
  io.k8s.api.core.v1.VolumeHealthStatus:
    nullFilled: [lastTransitionTime]
  io.k8s.api.core.v1.VolumeMount:
    zeroOmitted: [readOnly, subPath, subPathExpr]
    zeroFilled: [mountPath, name]
    history: {bindMountOptions: {since: '1.37'}}
  io.k8s.api.core.v1.VolumeMountStatus:
    zeroOmitted: [readOnly]
    zeroFilled: [mountPath, name]
    history: {volumeStatus: {since: '1.36'}}
  io.k8s.api.core.v1.VolumeNodeAffinity: {}
  io.k8s.api.core.v1.VolumeProjection:
    history: {podCertificate: {since: '1.34'}}
  io.k8s.api.core.v1.VolumeResourceRequirements: {}
  io.k8s.api.core.v1.VolumeStatus: {}
  io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource:
    zeroOmitted: [fsType, storagePolicyID, storagePolicyName]
    zeroFilled: [volumePath]
  io.k8s.api.core.v1.WeightedPodAffinityTerm:
    zeroFilled: [podAffinityTerm, weight]
  io.k8s.api.core.v1.WindowsSecurityContextOptions: {}
  io.k8s.api.core.v1.WorkloadReference:
    zeroOmitted: [podGroupReplicaKey]
    zeroFilled: [name, podGroup]
