# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: v1
kind: APIResourceList
groupVersion: admissionregistration.k8s.io/v1
resources:
  - {name: mutatingadmissionpolicies, singularName: mutatingadmissionpolicy, namespaced: false, kind: MutatingAdmissionPolicy, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: mHCkTKpUTrE=, since: '1.36'}
  - {name: mutatingadmissionpolicybindings, singularName: mutatingadmissionpolicybinding, namespaced: false, kind: MutatingAdmissionPolicyBinding, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: ZKgZT1uTmZ0=, since: '1.36'}
  - {name: mutatingwebhookconfigurations, singularName: mutatingwebhookconfiguration, namespaced: false, kind: MutatingWebhookConfiguration, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: Sqi0GUgDaX0=}
  - {name: validatingadmissionpolicies, singularName: validatingadmissionpolicy, namespaced: false, kind: ValidatingAdmissionPolicy, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: 6OxvlMmQ6is=}
  - {name: validatingadmissionpolicies/status, singularName: '', namespaced: false, kind: ValidatingAdmissionPolicy, verbs: [get, patch, update]}
  - {name: validatingadmissionpolicybindings, singularName: validatingadmissionpolicybinding, namespaced: false, kind: ValidatingAdmissionPolicyBinding, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: v9715VZqakg=}
  - {name: validatingwebhookconfigurations, singularName: validatingwebhookconfiguration, namespaced: false, kind: ValidatingWebhookConfiguration, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: B0wHjQmsGNk=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: admissionregistration.k8s.io/v1beta1
resources:
  - {name: mutatingadmissionpolicies, singularName: mutatingadmissionpolicy, namespaced: false, kind: MutatingAdmissionPolicy, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: LYmCf+UMVdg=, since: '1.34', until: '1.35'}
  - {name: mutatingadmissionpolicybindings, singularName: mutatingadmissionpolicybinding, namespaced: false, kind: MutatingAdmissionPolicyBinding, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: 90V5FRZZ3Zg=, since: '1.34', until: '1.35'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: apiextensions.k8s.io/v1
resources:
  - {name: customresourcedefinitions, singularName: customresourcedefinition, namespaced: false, kind: CustomResourceDefinition, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [crd, crds], categories: [api-extensions], storageVersionHash: jfWCUB31mvA=}
  - {name: customresourcedefinitions/status, singularName: '', namespaced: false, kind: CustomResourceDefinition, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: apiregistration.k8s.io/v1
resources:
  - {name: apiservices, singularName: apiservice, namespaced: false, kind: APIService, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [api-extensions], storageVersionHash: InPBPD7+PqM=}
  - {name: apiservices/status, singularName: '', namespaced: false, kind: APIService, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: apps/v1
resources:
  - {name: controllerrevisions, singularName: controllerrevision, namespaced: true, kind: ControllerRevision, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: 85nkx63pcBU=}
  - {name: daemonsets, singularName: daemonset, namespaced: true, kind: DaemonSet, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [ds], categories: [all], storageVersionHash: dd7pWHUlMKQ=}
  - {name: daemonsets/status, singularName: '', namespaced: true, kind: DaemonSet, verbs: [get, patch, update]}
  - {name: deployments, singularName: deployment, namespaced: true, kind: Deployment, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [deploy], categories: [all], storageVersionHash: 8aSe+NMegvE=}
  - {name: deployments/scale, singularName: '', namespaced: true, group: autoscaling, version: v1, kind: Scale, verbs: [get, patch, update]}
  - {name: deployments/status, singularName: '', namespaced: true, kind: Deployment, verbs: [get, patch, update]}
  - {name: replicasets, singularName: replicaset, namespaced: true, kind: ReplicaSet, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [rs], categories: [all], storageVersionHash: P1RzHs8/mWQ=}
  - {name: replicasets/scale, singularName: '', namespaced: true, group: autoscaling, version: v1, kind: Scale, verbs: [get, patch, update]}
  - {name: replicasets/status, singularName: '', namespaced: true, kind: ReplicaSet, verbs: [get, patch, update]}
  - {name: statefulsets, singularName: statefulset, namespaced: true, kind: StatefulSet, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [sts], categories: [all], storageVersionHash: H+vl74LkKdo=}
  - {name: statefulsets/scale, singularName: '', namespaced: true, group: autoscaling, version: v1, kind: Scale, verbs: [get, patch, update]}
  - {name: statefulsets/status, singularName: '', namespaced: true, kind: StatefulSet, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: authentication.k8s.io/v1
resources:
  - {name: selfsubjectreviews, singularName: selfsubjectreview, namespaced: false, kind: SelfSubjectReview, verbs: [create]}
  - {name: tokenreviews, singularName: tokenreview, namespaced: false, kind: TokenReview, verbs: [create]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: authorization.k8s.io/v1
resources:
  - {name: localsubjectaccessreviews, singularName: localsubjectaccessreview, namespaced: true, kind: LocalSubjectAccessReview, verbs: [create]}
  - {name: selfsubjectaccessreviews, singularName: selfsubjectaccessreview, namespaced: false, kind: SelfSubjectAccessReview, verbs: [create]}
  - {name: selfsubjectrulesreviews, singularName: selfsubjectrulesreview, namespaced: false, kind: SelfSubjectRulesReview, verbs: [create]}
  - {name: subjectaccessreviews, singularName: subjectaccessreview, namespaced: false, kind: SubjectAccessReview, verbs: [create]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: autoscaling/v1
resources:
  - {name: horizontalpodautoscalers, singularName: horizontalpodautoscaler, namespaced: true, kind: HorizontalPodAutoscaler, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [hpa], categories: [all], storageVersionHash: qwQve8ut294=}
  - {name: horizontalpodautoscalers/status, singularName: '', namespaced: true, kind: HorizontalPodAutoscaler, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: autoscaling/v2
resources:
  - {name: horizontalpodautoscalers, singularName: horizontalpodautoscaler, namespaced: true, kind: HorizontalPodAutoscaler, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [hpa], categories: [all], storageVersionHash: qwQve8ut294=}
  - {name: horizontalpodautoscalers/status, singularName: '', namespaced: true, kind: HorizontalPodAutoscaler, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: batch/v1
resources:
  - {name: cronjobs, singularName: cronjob, namespaced: true, kind: CronJob, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [cj], categories: [all], storageVersionHash: sd5LIXh4Fjs=}
  - {name: cronjobs/status, singularName: '', namespaced: true, kind: CronJob, verbs: [get, patch, update]}
  - {name: jobs, singularName: job, namespaced: true, kind: Job, verbs: [create, delete, deletecollection, get, list, patch, update, watch], categories: [all], storageVersionHash: mudhfqk/qZY=}
  - {name: jobs/status, singularName: '', namespaced: true, kind: Job, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: certificates.k8s.io/v1
resources:
  - {name: certificatesigningrequests, singularName: certificatesigningrequest, namespaced: false, kind: CertificateSigningRequest, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [csr], storageVersionHash: 95fRKMXA+00=}
  - {name: certificatesigningrequests/approval, singularName: '', namespaced: false, kind: CertificateSigningRequest, verbs: [get, patch, update]}
  - {name: certificatesigningrequests/status, singularName: '', namespaced: false, kind: CertificateSigningRequest, verbs: [get, patch, update]}
  - {name: clustertrustbundles, singularName: clustertrustbundle, namespaced: false, kind: ClusterTrustBundle, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: v5yhuVertL4=, since: '1.37'}
  - {name: podcertificaterequests, singularName: podcertificaterequest, namespaced: true, kind: PodCertificateRequest, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: wYA9yXQH8fg=, since: '1.37'}
  - {name: podcertificaterequests/status, singularName: '', namespaced: true, kind: PodCertificateRequest, verbs: [get, patch, update], since: '1.37'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: coordination.k8s.io/v1
resources:
  - {name: leases, singularName: lease, namespaced: true, kind: Lease, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: gqkMMb/YqFM=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: discovery.k8s.io/v1
resources:
  - {name: endpointslices, singularName: endpointslice, namespaced: true, kind: EndpointSlice, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: qgS0xkrxYAI=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: events.k8s.io/v1
resources:
  - {name: events, singularName: event, namespaced: true, kind: Event, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [ev], storageVersionHash: r2yiGXH7wu8=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: flowcontrol.apiserver.k8s.io/v1
resources:
  - {name: flowschemas, singularName: flowschema, namespaced: false, kind: FlowSchema, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: GJVAJZSZBIw=}
  - {name: flowschemas/status, singularName: '', namespaced: false, kind: FlowSchema, verbs: [get, patch, update]}
  - {name: prioritylevelconfigurations, singularName: prioritylevelconfiguration, namespaced: false, kind: PriorityLevelConfiguration, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: Kir5PVfvNeI=}
  - {name: prioritylevelconfigurations/status, singularName: '', namespaced: false, kind: PriorityLevelConfiguration, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: flowcontrol.apiserver.k8s.io/v1beta3
resources:
  - {name: flowschemas, singularName: flowschema, namespaced: false, kind: FlowSchema, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: GJVAJZSZBIw=, until: '1.31'}
  - {name: flowschemas/status, singularName: '', namespaced: false, kind: FlowSchema, verbs: [get, patch, update], until: '1.31'}
  - {name: prioritylevelconfigurations, singularName: prioritylevelconfiguration, namespaced: false, kind: PriorityLevelConfiguration, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: Kir5PVfvNeI=, until: '1.31'}
  - {name: prioritylevelconfigurations/status, singularName: '', namespaced: false, kind: PriorityLevelConfiguration, verbs: [get, patch, update], until: '1.31'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: networking.k8s.io/v1
resources:
  - {name: ingressclasses, singularName: ingressclass, namespaced: false, kind: IngressClass, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: l/iqIbDgFyQ=}
  - {name: ingresses, singularName: ingress, namespaced: true, kind: Ingress, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [ing], storageVersionHash: 39NQlfNR+bo=}
  - {name: ingresses/status, singularName: '', namespaced: true, kind: Ingress, verbs: [get, patch, update]}
  - {name: ipaddresses, singularName: ipaddress, namespaced: false, kind: IPAddress, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [ip], storageVersionHash: 3f/plJFChNE=, since: '1.33'}
  - {name: networkpolicies, singularName: networkpolicy, namespaced: true, kind: NetworkPolicy, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [netpol], storageVersionHash: YpfwF18m1G8=}
  - {name: servicecidrs, singularName: servicecidr, namespaced: false, kind: ServiceCIDR, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: gNLvruQhW2g=, since: '1.33'}
  - {name: servicecidrs/status, singularName: '', namespaced: false, kind: ServiceCIDR, verbs: [get, patch, update], since: '1.33'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: node.k8s.io/v1
resources:
  - {name: runtimeclasses, singularName: runtimeclass, namespaced: false, kind: RuntimeClass, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: WQTu1GL3T2Q=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: policy/v1
resources:
  - {name: poddisruptionbudgets, singularName: poddisruptionbudget, namespaced: true, kind: PodDisruptionBudget, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [pdb], storageVersionHash: EVWiDmWqyJw=}
  - {name: poddisruptionbudgets/status, singularName: '', namespaced: true, kind: PodDisruptionBudget, verbs: [get, patch, update]}
---
apiVersion: v1
kind: APIResourceList
groupVersion: rbac.authorization.k8s.io/v1
resources:
  - {name: clusterrolebindings, singularName: clusterrolebinding, namespaced: false, kind: ClusterRoleBinding, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: 48tpQ8gZHFc=}
  - {name: clusterroles, singularName: clusterrole, namespaced: false, kind: ClusterRole, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: bYE5ZWDrJ44=}
  - {name: rolebindings, singularName: rolebinding, namespaced: true, kind: RoleBinding, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: eGsCzGH6b1g=}
  - {name: roles, singularName: role, namespaced: true, kind: Role, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: 7FuwZcIIItM=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: resource.k8s.io/v1
resources:
  - {name: deviceclasses, singularName: deviceclass, namespaced: false, kind: DeviceClass, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: Yk2PTc1Ybxk=, since: '1.34'}
  - {name: devicetaintrules, singularName: devicetaintrule, namespaced: false, kind: DeviceTaintRule, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: i+85+TcIKpA=, since: '1.37'}
  - {name: devicetaintrules/status, singularName: '', namespaced: false, kind: DeviceTaintRule, verbs: [get, patch, update], since: '1.37'}
  - {name: resourceclaims, singularName: resourceclaim, namespaced: true, kind: ResourceClaim, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: wgAZaHcZxUg=, since: '1.34'}
  - {name: resourceclaims/status, singularName: '', namespaced: true, kind: ResourceClaim, verbs: [get, patch, update], since: '1.34'}
  - {name: resourceclaimtemplates, singularName: resourceclaimtemplate, namespaced: true, kind: ResourceClaimTemplate, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: TuzjC49aUfM=, since: '1.34'}
  - {name: resourceslices, singularName: resourceslice, namespaced: false, kind: ResourceSlice, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: KsC072WgaEY=, since: '1.34'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: scheduling.k8s.io/v1
resources:
  - {name: priorityclasses, singularName: priorityclass, namespaced: false, kind: PriorityClass, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [pc], storageVersionHash: 1QwjyaZjj3Y=}
---
apiVersion: v1
kind: APIResourceList
groupVersion: storage.k8s.io/v1
resources:
  - {name: csidrivers, singularName: csidriver, namespaced: false, kind: CSIDriver, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: hL6j/rwBV5w=}
  - {name: csinodes, singularName: csinode, namespaced: false, kind: CSINode, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: Pe62DkZtjuo=}
  - {name: csinodes/status, singularName: '', namespaced: false, kind: CSINode, verbs: [get, patch, update], since: '1.37'}
  - {name: csistoragecapacities, singularName: csistoragecapacity, namespaced: true, kind: CSIStorageCapacity, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: xeVl+2Ly1kE=}
  - {name: storageclasses, singularName: storageclass, namespaced: false, kind: StorageClass, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [sc], storageVersionHash: K+m6uJwbjGY=}
  - {name: volumeattachments, singularName: volumeattachment, namespaced: false, kind: VolumeAttachment, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: tJx/ezt6UDU=}
  - {name: volumeattachments/status, singularName: '', namespaced: false, kind: VolumeAttachment, verbs: [get, patch, update]}
  - {name: volumeattributesclasses, singularName: volumeattributesclass, namespaced: false, kind: VolumeAttributesClass, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [vac], storageVersionHash: tIjydgKBC5w=, since: '1.34'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: storagemigration.k8s.io/v1
resources:
  - {name: storageversionmigrations, singularName: storageversionmigration, namespaced: false, kind: StorageVersionMigration, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: pCjmmKOkLy4=, since: '1.37'}
  - {name: storageversionmigrations/status, singularName: '', namespaced: false, kind: StorageVersionMigration, verbs: [get, patch, update], since: '1.37'}
---
apiVersion: v1
kind: APIResourceList
groupVersion: v1
resources:
  - {name: bindings, singularName: binding, namespaced: true, kind: Binding, verbs: [create]}
  - {name: componentstatuses, singularName: componentstatus, namespaced: false, kind: ComponentStatus, verbs: [get, list], shortNames: [cs]}
  - {name: configmaps, singularName: configmap, namespaced: true, kind: ConfigMap, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [cm], storageVersionHash: qFsyl6wFWjQ=}
  - {name: endpoints, singularName: endpoints, namespaced: true, kind: Endpoints, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [ep], storageVersionHash: fWeeMqaN/OA=}
  - {name: events, singularName: event, namespaced: true, kind: Event, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [ev], storageVersionHash: r2yiGXH7wu8=}
  - {name: limitranges, singularName: limitrange, namespaced: true, kind: LimitRange, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [limits], storageVersionHash: EBKMFVe6cwo=}
  - {name: namespaces, singularName: namespace, namespaced: false, kind: Namespace, verbs: [create, delete, get, list, patch, update, watch], shortNames: [ns], storageVersionHash: Q3oi5N2YM8M=}
  - {name: namespaces/finalize, singularName: '', namespaced: false, kind: Namespace, verbs: [update]}
  - {name: namespaces/status, singularName: '', namespaced: false, kind: Namespace, verbs: [get, patch, update]}
  - {name: nodes, singularName: node, namespaced: false, kind: Node, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: ['no'], storageVersionHash: XwShjMxG9Fs=}
  - {name: nodes/proxy, singularName: '', namespaced: false, kind: NodeProxyOptions, verbs: [create, delete, get, patch, update]}
  - {name: nodes/status, singularName: '', namespaced: false, kind: Node, verbs: [get, patch, update]}
  - {name: persistentvolumeclaims, singularName: persistentvolumeclaim, namespaced: true, kind: PersistentVolumeClaim, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [pvc], storageVersionHash: QWTyNDq0dC4=}
  - {name: persistentvolumeclaims/status, singularName: '', namespaced: true, kind: PersistentVolumeClaim, verbs: [get, patch, update]}
  - {name: persistentvolumes, singularName: persistentvolume, namespaced: false, kind: PersistentVolume, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [pv], storageVersionHash: HN/zwEC+JgM=}
  - {name: persistentvolumes/status, singularName: '', namespaced: false, kind: PersistentVolume, verbs: [get, patch, update]}
  - {name: pods, singularName: pod, namespaced: true, kind: Pod, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [po], categories: [all], storageVersionHash: xPOwRZ+Yhw8=}
  - {name: pods/attach, singularName: '', namespaced: true, kind: PodAttachOptions, verbs: [create, get]}
  - {name: pods/binding, singularName: '', namespaced: true, kind: Binding, verbs: [create]}
  - {name: pods/ephemeralcontainers, singularName: '', namespaced: true, kind: Pod, verbs: [get, patch, update]}
  - {name: pods/eviction, singularName: '', namespaced: true, group: policy, version: v1, kind: Eviction, verbs: [create]}
  - {name: pods/exec, singularName: '', namespaced: true, kind: PodExecOptions, verbs: [create, get]}
  - {name: pods/log, singularName: '', namespaced: true, kind: Pod, verbs: [get]}
  - {name: pods/portforward, singularName: '', namespaced: true, kind: PodPortForwardOptions, verbs: [create, get]}
  - {name: pods/proxy, singularName: '', namespaced: true, kind: PodProxyOptions, verbs: [create, delete, get, patch, update]}
  - {name: pods/resize, singularName: '', namespaced: true, kind: Pod, verbs: [get, patch, update], since: '1.33'}
  - {name: pods/status, singularName: '', namespaced: true, kind: Pod, verbs: [get, patch, update]}
  - {name: podtemplates, singularName: podtemplate, namespaced: true, kind: PodTemplate, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: LIXB2x4IFpk=}
  - {name: replicationcontrollers, singularName: replicationcontroller, namespaced: true, kind: ReplicationController, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [rc], categories: [all], storageVersionHash: Jond2If31h0=}
  - {name: replicationcontrollers/scale, singularName: '', namespaced: true, group: autoscaling, version: v1, kind: Scale, verbs: [get, patch, update]}
  - {name: replicationcontrollers/status, singularName: '', namespaced: true, kind: ReplicationController, verbs: [get, patch, update]}
  - {name: resourcequotas, singularName: resourcequota, namespaced: true, kind: ResourceQuota, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [quota], storageVersionHash: 8uhSgffRX6w=}
  - {name: resourcequotas/status, singularName: '', namespaced: true, kind: ResourceQuota, verbs: [get, patch, update]}
  - {name: secrets, singularName: secret, namespaced: true, kind: Secret, verbs: [create, delete, deletecollection, get, list, patch, update, watch], storageVersionHash: S6u1pOWzb84=}
  - {name: serviceaccounts, singularName: serviceaccount, namespaced: true, kind: ServiceAccount, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [sa], storageVersionHash: pbx9ZvyFpBE=}
  - {name: serviceaccounts/token, singularName: '', namespaced: true, group: authentication.k8s.io, version: v1, kind: TokenRequest, verbs: [create]}
  - {name: services, singularName: service, namespaced: true, kind: Service, verbs: [create, delete, deletecollection, get, list, patch, update, watch], shortNames: [svc], categories: [all], storageVersionHash: 0/CO1lhkEBI=}
  - {name: services/proxy, singularName: '', namespaced: true, kind: ServiceProxyOptions, verbs: [create, delete, get, patch, update]}
  - {name: services/status, singularName: '', namespaced: true, kind: Service, verbs: [get, patch, update]}
