# OpsRequest, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: opsrequests.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks, all]
    kind: OpsRequest
    listKind: OpsRequestList
    plural: opsrequests
    shortNames: [ops]
    singular: opsrequest
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - {name: TYPE, type: string, jsonPath: .spec.type, description: Which operation was asked for.}
        - {name: CLUSTER, type: string, jsonPath: .spec.clusterRef, description: The Cluster that it acts on.}
        - {name: STATUS, type: string, jsonPath: .status.phase, description: Where the request is in its life cycle.}
        - {name: PROGRESS, type: string, jsonPath: .status.progress, description: 'Steps done, out of all steps.'}
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: >-
            Asks KubeBlocks to carry out one operation on a Cluster, such as scaling or a restart, and tracks it.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The cluster, the operation's `type`, and the one field of details that goes with that type.
              type: object
              required: [clusterRef, type]
              x-kubernetes-validations:
                - rule: "has(self.cancel) && self.cancel ? (self.type in ['VerticalScaling', 'HorizontalScaling']) : true"
                  message: only a VerticalScaling or HorizontalScaling request can be cancelled
              properties:
                backupSpec:
                  title: BackupSpec
                  description: For `Backup`, how the backup is taken and kept.
                  type: object
                  properties:
                    backupMethod: {type: string, description: Which of the policy's methods to run.}
                    backupName: {type: string, description: What to call the Backup object that is created.}
                    backupPolicyName:
                      description: The BackupPolicy to follow, if not the cluster's default one.
                      type: string
                    deletionPolicy:
                      title: BackupDeletionPolicy
                      description: >-
                        Whether the stored data goes (`Delete`) or stays (`Retain`) when the Backup object is deleted.
                      type: string
                      enum: [Delete, Retain]
                      default: Delete
                    parentBackupName:
                      description: The earlier backup on which an incremental one builds.
                      type: string
                    retentionPeriod:
                      description: The age at which the backup is removed, such as `1d12h` or `6mo`. Without it, never.
                      type: string
                cancel:
                  description: >-
                    Set it to abandon an unfinished vertical or horizontal scaling. Clearing it again does not resume
                    the request.
                  type: boolean
                clusterRef:
                  description: The Cluster to act on, in the request's namespace.
                  type: string
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: clusterRef is immutable and has to keep its value}
                expose:
                  description: For `Expose`, the additional Services that each component should have.
                  type: array
                  x-kubernetes-list-map-keys: [componentName]
                  x-kubernetes-list-type: map
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: expose is immutable and has to keep its value}
                  items:
                    title: Expose
                    description: The additional Services wanted for one component.
                    type: object
                    required: [componentName, services]
                    properties:
                      componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                      services:
                        description: Becomes the component's `services`.
                        type: array
                        items: &clusterComponentService
                          title: ClusterComponentService
                          description: An additional Service in front of a component.
                          type: object
                          required: [name]
                          properties:
                            annotations:
                              description: Annotations put on the Service, for instance to tune a cloud load balancer.
                              type: object
                              additionalProperties: {type: string}
                            name:
                              description: >-
                                Tells the Service from the component's others, and becomes part of its full name.
                              type: string
                              maxLength: 15
                            serviceType:
                              title: ServiceType
                              description: >-
                                Reachable inside the Kubernetes cluster only, on a port of every node, or through a load
                                balancer.
                              type: string
                              enum: [ClusterIP, NodePort, LoadBalancer]
                              default: ClusterIP
                              x-kubernetes-preserve-unknown-fields: true
                horizontalScaling:
                  description: For `HorizontalScaling`, the new replica count of each component.
                  type: array
                  x-kubernetes-list-map-keys: [componentName]
                  x-kubernetes-list-type: map
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: horizontalScaling is immutable and has to keep its value}
                  items:
                    title: HorizontalScaling
                    description: A new replica count for one component.
                    type: object
                    required: [componentName, replicas]
                    properties:
                      componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                      replicas:
                        description: How many pods there should be afterwards, not how many to add.
                        type: integer
                        format: int32
                        minimum: 0
                reconfigure:
                  title: Reconfigure
                  description: For `Reconfiguring`, the changes to one component's configuration files.
                  type: object
                  required: [componentName, configurations]
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: reconfigure is immutable and has to keep its value}
                    - {rule: self.configurations.size() > 0, message: configurations needs at least one entry}
                  properties:
                    componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                    configurations:
                      description: The changes, grouped by configuration template.
                      type: array
                      minItems: 1
                      x-kubernetes-list-map-keys: [name]
                      x-kubernetes-list-type: map
                      items:
                        title: Configuration
                        description: Changes to the files of one configuration template.
                        type: object
                        required: [keys, name]
                        properties:
                          keys:
                            description: The files to change.
                            type: array
                            minItems: 1
                            x-kubernetes-list-map-keys: [key]
                            x-kubernetes-list-type: map
                            items:
                              title: ParameterConfig
                              description: Changes to one configuration file.
                              type: object
                              required: [key]
                              properties:
                                fileContent:
                                  description: New text for the entire file, as an alternative to `parameters`.
                                  type: string
                                key:
                                  description: The file's name, which is its key in the rendered ConfigMap.
                                  type: string
                                parameters:
                                  description: Single settings to change, leaving the rest of the file alone.
                                  type: array
                                  items:
                                    title: ParameterPair
                                    description: A setting and its new value.
                                    type: object
                                    required: [key]
                                    properties:
                                      key: {type: string, description: The setting's name in the file.}
                                      value:
                                        description: What to set it to; leave it out to remove the setting.
                                        type: string
                          name:
                            description: The entry of the component's `configSpecs` that the files come from.
                            type: string
                            pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                            maxLength: 63
                          policy: &upgradePolicy
                            title: UpgradePolicy
                            description: 'How the pods take up the change: by some form of restart, or by a reload.'
                            type: string
                            enum: [simple, parallel, rolling, autoReload, operatorSyncUpdate]
                restart:
                  description: For `Restart`, the components whose pods are replaced.
                  type: array
                  x-kubernetes-list-map-keys: [componentName]
                  x-kubernetes-list-type: map
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: restart is immutable and has to keep its value}
                  items:
                    title: ComponentOps
                    description: Names a component to act on.
                    type: object
                    required: [componentName]
                    properties:
                      componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                restoreFrom:
                  title: RestoreFromSpec
                  description: The data to restore, as named backups or as a moment in another cluster's past.
                  type: object
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: restoreFrom is immutable and has to keep its value}
                  properties:
                    backup:
                      description: The backups to load; give several to restore several components.
                      type: array
                      items:
                        title: BackupRefSpec
                        description: One backup to restore from.
                        type: object
                        properties:
                          ref: &refNamespaceName
                            title: RefNamespaceName
                            description: Locates the Backup object.
                            type: object
                            properties:
                              name: {type: string, description: The object's `metadata.name`.}
                              namespace: {type: string, description: Where the object lives.}
                    pointInTime:
                      title: PointInTimeRefSpec
                      description: Recovers the data as it stood at a given moment.
                      type: object
                      properties:
                        ref:
                          <<: *refNamespaceName
                          description: Locates the Cluster whose history is replayed.
                        time: {type: string, format: date-time, description: 'The moment to recover to, in UTC.'}
                scriptSpec:
                  title: ScriptSpec
                  description: For `DataScript`, the statements to run against a component's database.
                  type: object
                  required: [componentName]
                  properties:
                    componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                    image:
                      description: A container image with the client that runs the statements, if not KubeBlocks' own.
                      type: string
                    script:
                      description: The statements, written in place.
                      type: array
                      x-kubernetes-validations:
                        - {rule: self == oldSelf, message: script is immutable and has to keep its value}
                      items: {type: string}
                    scriptFrom:
                      title: ScriptFrom
                      description: Reads the statements from other objects.
                      type: object
                      x-kubernetes-validations:
                        - {rule: self == oldSelf, message: scriptFrom is immutable and has to keep its value}
                      properties:
                        configMapRef:
                          description: ConfigMap entries that each hold a script.
                          type: array
                          x-kubernetes-validations:
                            - {rule: self == oldSelf, message: configMapRef is immutable and has to keep its value}
                          items: &keySelector
                            description: Points at one entry of a ConfigMap or Secret.
                            type: object
                            x-kubernetes-map-type: atomic
                            required: [key]
                            properties:
                              key: {type: string}
                              name: {type: string}
                              optional: {type: boolean}
                        secretRef:
                          description: Secret entries that each hold a script.
                          type: array
                          x-kubernetes-validations:
                            - {rule: self == oldSelf, message: secretRef is immutable and has to keep its value}
                          items: *keySelector
                    secret:
                      title: ScriptSecret
                      description: The login to run the statements as, if not the cluster's root account.
                      type: object
                      required: [name]
                      properties:
                        name:
                          description: Which Secret holds the login.
                          type: string
                          pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                          maxLength: 63
                        passwordKey: {type: string, default: password, description: The entry with the password.}
                        usernameKey: {type: string, default: username, description: The entry with the login name.}
                    selector:
                      description: >-
                        Runs the statements on every pod with these labels instead of just the primary, for changes that
                        do not replicate.
                      type: object
                      x-kubernetes-map-type: atomic
                      x-kubernetes-validations:
                        - {rule: self == oldSelf, message: selector is immutable and has to keep its value}
                      properties:
                        matchExpressions:
                          description: Tests of a label against a set of values, or for its presence.
                          type: array
                          items:
                            description: One test of a key against a list of values.
                            type: object
                            required: [key, operator]
                            properties:
                              key: {type: string}
                              operator: {type: string}
                              values: {type: array, items: {type: string}}
                        matchLabels:
                          description: Labels that must have exactly these values.
                          type: object
                          additionalProperties: {type: string}
                switchover:
                  description: For `Switchover`, the components that are to get a new primary or leader.
                  type: array
                  x-kubernetes-list-map-keys: [componentName]
                  x-kubernetes-list-type: map
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: switchover is immutable and has to keep its value}
                  items:
                    title: Switchover
                    description: A change of primary or leader in one component.
                    type: object
                    required: [componentName, instanceName]
                    properties:
                      componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                      instanceName:
                        description: >-
                          The pod that takes over, or `*` for any. The definition needs the matching `withCandidate` or
                          `withoutCandidate` action.
                        type: string
                ttlSecondsAfterSucceed:
                  description: Seconds for which a successful request is kept before KubeBlocks deletes it.
                  type: integer
                  format: int32
                ttlSecondsBeforeAbort:
                  description: Seconds to wait for the cluster to allow the operation before giving up; 0 does not wait.
                  type: integer
                  format: int32
                  default: 0
                type:
                  title: OpsType
                  description: >-
                    Which operation to carry out, and so which other field is read. `Start` and `Stop` need none.
                  type: string
                  enum:
                    - Upgrade
                    - VerticalScaling
                    - VolumeExpansion
                    - HorizontalScaling
                    - Restart
                    - Reconfiguring
                    - Start
                    - Stop
                    - Expose
                    - Switchover
                    - DataScript
                    - Backup
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: type is immutable and has to keep its value}
                upgrade:
                  title: Upgrade
                  description: For `Upgrade`, the release to move to.
                  type: object
                  required: [clusterVersionRef]
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: upgrade is immutable and has to keep its value}
                  properties:
                    clusterVersionRef:
                      description: The ClusterVersion that the cluster should run afterwards.
                      type: string
                verticalScaling:
                  description: For `VerticalScaling`, the new CPU and memory of each component.
                  type: array
                  x-kubernetes-list-map-keys: [componentName]
                  x-kubernetes-list-type: map
                  items:
                    title: VerticalScaling
                    description: New resources for one component, as amounts or as a class.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    required: [componentName]
                    properties:
                      claims:
                        description: The pod's dynamically allocated resources that the container uses.
                        type: array
                        x-kubernetes-list-map-keys: [name]
                        x-kubernetes-list-type: map
                        items:
                          description: Names one of the pod's dynamically allocated resources.
                          type: object
                          required: [name]
                          properties:
                            name: {type: string}
                      classDefRef: &classDefRef
                        title: ClassDefRef
                        description: Takes the new CPU and memory from a predefined class.
                        type: object
                        required: [class]
                        properties:
                          class: {type: string, description: 'Which class to use, such as `general-2c4g`.'}
                          name:
                            description: The ComponentClassDefinition in which to look for it.
                            type: string
                            pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                            maxLength: 63
                      componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                      limits:
                        description: The most that each replica may use afterwards, by resource name.
                        type: object
                        additionalProperties: &quantity
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          anyOf: [{type: integer}, {type: string}]
                          x-kubernetes-int-or-string: true
                      requests:
                        description: What the scheduler reserves for each replica afterwards, by resource name.
                        type: object
                        additionalProperties: *quantity
                volumeExpansion:
                  description: For `VolumeExpansion`, the volumes to enlarge in each component.
                  type: array
                  x-kubernetes-list-map-keys: [componentName]
                  x-kubernetes-list-type: map
                  items:
                    title: VolumeExpansion
                    description: New volume sizes for one component.
                    type: object
                    required: [componentName, volumeClaimTemplates]
                    properties:
                      componentName: {type: string, description: The entry of the Cluster's `componentSpecs` to act on.}
                      volumeClaimTemplates:
                        description: The volumes to enlarge, in every replica.
                        type: array
                        x-kubernetes-list-map-keys: [name]
                        x-kubernetes-list-type: map
                        items: &opsRequestVolumeClaimTemplate
                          title: OpsRequestVolumeClaimTemplate
                          description: The size of one of a component's volumes.
                          type: object
                          required: [name, storage]
                          properties:
                            name: {type: string, description: Which of the component's `volumeClaimTemplates` is meant.}
                            storage:
                              <<: *quantity
                              description: The volume's whole capacity, not an increase.
            status:
              description: How far the operation has got, and what the cluster looked like before it.
              type: object
              required: [progress]
              properties:
                cancelTimestamp: {type: string, format: date-time, description: When KubeBlocks acted on `cancel`.}
                clusterGeneration:
                  description: The Cluster's `metadata.generation` once this request's change was written to it.
                  type: integer
                  format: int64
                completionTimestamp:
                  description: When the request reached its final phase.
                  type: string
                  format: date-time
                components:
                  description: Progress in each affected component, keyed by its name.
                  type: object
                  additionalProperties:
                    title: OpsRequestComponentStatus
                    description: How an operation is going in one component.
                    type: object
                    properties:
                      lastFailedTime:
                        description: When the component last turned `Failed` or `Abnormal`.
                        type: string
                        format: date-time
                      message:
                        description: What is happening in the component, spelled out for people.
                        type: string
                        maxLength: 32768
                      phase:
                        title: ClusterComponentPhase
                        description: A copy of the component's phase in the Cluster's status.
                        type: string
                        enum: [Creating, Running, Updating, Stopping, Stopped, Deleting, Failed, Abnormal]
                      progressDetails:
                        description: One entry for each pod, claim or other object that the operation works through.
                        type: array
                        items:
                          title: ProgressStatusDetail
                          description: How an operation is going for one object.
                          type: object
                          required: [objectKey, status]
                          properties:
                            endTime: {type: string, format: date-time, description: When work on the object finished.}
                            group:
                              description: >-
                                Sets related objects apart, such as the claims of one template; empty if there is just
                                one set.
                              type: string
                            message: {type: string, description: 'What happened to the object, spelled out for people.'}
                            objectKey:
                              description: Identifies the object by kind and name, such as `Pod/db-mysql-0`.
                              type: string
                            startTime: {type: string, format: date-time, description: When work on the object began.}
                            status:
                              title: ProgressStatus
                              description: Whether the object is waiting, being worked on, done or has failed.
                              type: string
                              enum: [Processing, Pending, Failed, Succeed]
                      reason:
                        description: A short code for why the component is in its phase.
                        type: string
                        maxLength: 1024
                      workloadType:
                        title: WorkloadType
                        description: A copy of the `workloadType` in the component's definition.
                        type: string
                        enum: [Stateless, Stateful, Consensus, Replication]
                conditions:
                  description: The stages that the request has passed, such as validation, and why one failed.
                  type: array
                  x-kubernetes-list-map-keys: [type]
                  x-kubernetes-list-type: map
                  items:
                    description: One aspect of the state of an object, with when and why it last changed.
                    type: object
                    required: [lastTransitionTime, message, reason, status, type]
                    properties:
                      lastTransitionTime:
                        description: When `status` last took a new value.
                        type: string
                        format: date-time
                      message: {type: string, maxLength: 32768, description: The cause spelled out for people.}
                      observedGeneration:
                        description: The `metadata.generation` that this entry reflects.
                        type: integer
                        format: int64
                        minimum: 0
                      reason:
                        description: A short code for the cause, meant for programs.
                        type: string
                        pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                        minLength: 1
                        maxLength: 1024
                      status:
                        description: Whether the condition holds; `Unknown` if that cannot be told.
                        type: string
                        enum: ['True', 'False', Unknown]
                      type:
                        description: Which aspect of the object this entry reports on.
                        type: string
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                        maxLength: 316
                lastConfiguration:
                  title: LastConfiguration
                  description: The values that the operation replaced, kept so that it can be undone.
                  type: object
                  properties:
                    clusterVersionRef: {type: string, description: The ClusterVersion before an upgrade.}
                    components:
                      description: The earlier settings of each affected component, keyed by its name.
                      type: object
                      additionalProperties:
                        title: LastComponentConfiguration
                        description: A component's settings before an operation.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                        properties:
                          claims:
                            description: The dynamically allocated resources used before vertical scaling.
                            type: array
                            x-kubernetes-list-map-keys: [name]
                            x-kubernetes-list-type: map
                            items:
                              description: Names one of the pod's dynamically allocated resources.
                              type: object
                              required: [name]
                              properties:
                                name: {type: string}
                          classDefRef:
                            <<: *classDefRef
                            description: The class before vertical scaling.
                          limits:
                            description: The resource limits before vertical scaling.
                            type: object
                            additionalProperties: *quantity
                          replicas:
                            description: The replica count before horizontal scaling or a stop.
                            type: integer
                            format: int32
                          requests:
                            description: The resource requests before vertical scaling.
                            type: object
                            additionalProperties: *quantity
                          services:
                            description: The additional Services before an `Expose`.
                            type: array
                            items: *clusterComponentService
                          targetResources:
                            description: Names of the objects that the operation affects, listed under the key `pods`.
                            type: object
                            additionalProperties: {type: array, items: {type: string}}
                          volumeClaimTemplates:
                            description: The volume sizes before an expansion.
                            type: array
                            items: *opsRequestVolumeClaimTemplate
                phase:
                  title: OpsPhase
                  description: Where the request is in its life cycle; `Succeed`, `Failed` and `Cancelled` are final.
                  type: string
                  enum: [Pending, Creating, Running, Cancelling, Cancelled, Failed, Succeed]
                progress:
                  description: Steps done out of all steps, such as `2/3`; `-/-` until they are counted.
                  type: string
                  default: '-/-'
                  pattern: ^(\d+|\-)/(\d+|\-)$
                reconfiguringStatus:
                  title: ReconfiguringStatus
                  description: For `Reconfiguring`, how far the new settings have spread.
                  type: object
                  required: [configurationStatus]
                  properties:
                    configurationStatus:
                      description: One entry for each configuration template changed.
                      type: array
                      minItems: 1
                      x-kubernetes-list-map-keys: [name]
                      x-kubernetes-list-type: map
                      items:
                        title: ConfigurationStatus
                        description: How a change to one configuration template is going.
                        type: object
                        required: [name]
                        properties:
                          expectedCount:
                            description: How many pods have to take up the change; -1 until that is known.
                            type: integer
                            format: int32
                            default: -1
                          lastAppliedConfiguration:
                            description: The text of the files as last applied, keyed by file name.
                            type: object
                            additionalProperties: {type: string}
                          lastStatus:
                            description: What the reconfiguring controller reported most recently.
                            type: string
                          message:
                            description: What is happening to the change, spelled out for people.
                            type: string
                          name:
                            description: The entry of the component's `configSpecs` that this reports on.
                            type: string
                            pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                            maxLength: 63
                          status: {type: string, description: The step that the change has reached.}
                          succeedCount:
                            description: How many pods have taken up the change so far.
                            type: integer
                            format: int32
                            default: 0
                          updatePolicy:
                            <<: *upgradePolicy
                            description: The form of restart or reload that is being used.
                          updatedParameters:
                            title: UpdatedParameters
                            description: The difference between the old configuration and the new.
                            type: object
                            properties:
                              addedKeys:
                                description: What only the new configuration has.
                                type: object
                                additionalProperties: {type: string}
                              deletedKeys:
                                description: What only the old configuration had.
                                type: object
                                additionalProperties: {type: string}
                              updatedKeys:
                                description: What both have, with different values.
                                type: object
                                additionalProperties: {type: string}
                startTimestamp:
                  description: When KubeBlocks began to carry out the request.
                  type: string
                  format: date-time
