# BackupPolicyTemplate, as defined by github.com/1aal/kubeblocks
# at revision e1c03e598921cb3ea187bcb2f860eac1fa54144f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backuppolicytemplates.apps.kubeblocks.io
spec:
  group: apps.kubeblocks.io
  names:
    categories: [kubeblocks]
    kind: BackupPolicyTemplate
    listKind: BackupPolicyTemplateList
    plural: backuppolicytemplates
    shortNames: [bpt]
    singular: backuppolicytemplate
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: CLUSTER-DEFINITION
          type: string
          jsonPath: .spec.clusterDefinitionRef
          description: The ClusterDefinition whose clusters get these policies.
        - {name: AGE, type: date, jsonPath: .metadata.creationTimestamp}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: >-
            A blueprint, supplied with a database engine, from which KubeBlocks makes the backup policies of each
            cluster.
          type: object
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: How each component of one ClusterDefinition is backed up.
              type: object
              required: [backupPolicies, clusterDefinitionRef]
              properties:
                backupPolicies:
                  description: One policy for each component definition that holds data worth saving.
                  type: array
                  minItems: 1
                  x-kubernetes-list-map-keys: [componentDefRef]
                  x-kubernetes-list-type: map
                  items:
                    title: BackupPolicy
                    description: The ways, times and source pod for backing up one kind of component.
                    type: object
                    required: [backupMethods, componentDefRef]
                    properties:
                      backupMethods:
                        description: >-
                          The ways in which a backup can be taken, which schedules and requests choose by name.
                        type: array
                        items:
                          title: BackupMethod
                          description: One way of taking a backup, by tool or by volume snapshot.
                          type: object
                          required: [name]
                          properties:
                            actionSetName:
                              description: >-
                                The ActionSet with the commands that take the backup. Volume snapshots work without one.
                              type: string
                            env:
                              description: Variables set in the container that takes the backup.
                              type: array
                              items:
                                description: An environment variable, given literally or read from another source.
                                type: object
                                required: [name]
                                properties:
                                  name: {type: string}
                                  value: {type: string}
                                  valueFrom:
                                    description: Where an environment variable gets its value when the container starts.
                                    type: object
                                    properties:
                                      configMapKeyRef: &keySelector
                                        description: Points at one entry of a ConfigMap or Secret.
                                        type: object
                                        x-kubernetes-map-type: atomic
                                        required: [key]
                                        properties:
                                          key: {type: string}
                                          name: {type: string}
                                          optional: {type: boolean}
                                      fieldRef:
                                        description: Reads the pod's own name, labels or the like.
                                        type: object
                                        x-kubernetes-map-type: atomic
                                        required: [fieldPath]
                                        properties:
                                          apiVersion: {type: string}
                                          fieldPath: {type: string}
                                      resourceFieldRef:
                                        description: Points at a resource request or limit of a container.
                                        type: object
                                        x-kubernetes-map-type: atomic
                                        required: [resource]
                                        properties:
                                          containerName: {type: string}
                                          divisor: &quantity
                                            pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                            anyOf: [{type: integer}, {type: string}]
                                            x-kubernetes-int-or-string: true
                                          resource: {type: string}
                                      secretKeyRef: *keySelector
                            envMapping:
                              description: Variables whose value depends on the cluster being backed up.
                              type: array
                              items:
                                title: EnvMappingVar
                                description: A variable whose value is looked up for each cluster.
                                type: object
                                required: [key, valueFrom]
                                properties:
                                  key: {type: string, description: Name of the variable to set.}
                                  valueFrom:
                                    title: EnvMappingSource
                                    description: The table in which the value is looked up.
                                    type: object
                                    required: [clusterVersionRef]
                                    properties:
                                      clusterVersionRef:
                                        description: >-
                                          The value to use for each ClusterVersion, such as a matching tool image tag.
                                        type: array
                                        items:
                                          title: ClusterVersionMapping
                                          description: A value shared by some ClusterVersions.
                                          type: object
                                          required: [mappingValue, names]
                                          properties:
                                            mappingValue:
                                              description: >-
                                                What the variable is set to when the cluster runs one of `names`.
                                              type: string
                                            names:
                                              description: The ClusterVersions that this row covers.
                                              type: array
                                              items: {type: string}
                            name:
                              description: What schedules and backup requests call this method.
                              type: string
                              pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                            runtimeSettings:
                              title: RuntimeSettings
                              description: Tunes the container that takes the backup.
                              type: object
                              properties:
                                resources:
                                  description: CPU and memory of that container.
                                  type: object
                                  properties:
                                    claims:
                                      type: array
                                      x-kubernetes-list-map-keys: [name]
                                      x-kubernetes-list-type: map
                                      items:
                                        description: Names one of the pod's dynamically allocated resources.
                                        type: object
                                        required: [name]
                                        properties:
                                          name: {type: string}
                                    limits:
                                      description: The most that may be used, by resource name.
                                      type: object
                                      additionalProperties: *quantity
                                    requests:
                                      description: What is reserved, by resource name.
                                      type: object
                                      additionalProperties: *quantity
                            snapshotVolumes:
                              description: Takes CSI snapshots of the volumes, so that no backup script is needed.
                              type: boolean
                              default: false
                            targetVolumes:
                              title: TargetVolumeInfo
                              description: The database pod's volumes that the backup job gets access to.
                              type: object
                              properties:
                                volumeMounts:
                                  description: Where those volumes appear in the job's container.
                                  type: array
                                  items:
                                    description: Where a volume appears in the file system of a container.
                                    type: object
                                    required: [mountPath, name]
                                    properties:
                                      mountPath: {type: string}
                                      mountPropagation: {type: string}
                                      name: {type: string}
                                      readOnly: {type: boolean}
                                      subPath: {type: string}
                                      subPathExpr: {type: string}
                                volumes:
                                  description: The volumes, by their names in the database pod.
                                  type: array
                                  items: {type: string}
                      componentDefRef:
                        description: The entry of the ClusterDefinition's `componentDefs` that this policy covers.
                        type: string
                        pattern: ^[a-z]([a-z0-9\-]*[a-z0-9])?$
                        maxLength: 22
                      retentionPeriod:
                        description: >-
                          The age at which backups are removed, in the units `y`, `mo`, `d`, `h` and `m`, such as
                          `1d12h`.
                        type: string
                        default: '7d'
                      schedules:
                        description: When backups are taken without being asked for.
                        type: array
                        items:
                          title: SchedulePolicy
                          description: Runs one backup method at regular times.
                          type: object
                          required: [backupMethod, cronExpression]
                          properties:
                            backupMethod: {type: string, description: Which of `backupMethods` to run.}
                            cronExpression: {type: string, description: 'When to run it, in cron syntax and UTC.'}
                            enabled:
                              description: Switches the schedule on; otherwise it is defined but idle.
                              type: boolean
                      target:
                        title: TargetInstance
                        description: Which pod the backup is taken from, and how to log in to it.
                        type: object
                        properties:
                          account:
                            description: >-
                              The system account to log in as; without it the cluster's connection credential is used.
                            type: string
                          connectionCredentialKey:
                            title: ConnectionCredentialKey
                            description: >-
                              Which entries of the connection Secret to read. Has no effect together with `account`.
                            type: object
                            properties:
                              hostKey: {type: string, description: The entry with the database's address.}
                              passwordKey:
                                description: The entry with the password, if it is not called `password`.
                                type: string
                              portKey: {type: string, default: port, description: The entry with the port number.}
                              usernameKey:
                                description: The entry with the login name, if it is not called `username`.
                                type: string
                          role:
                            description: >-
                              Takes the backup from a pod in this role, such as `secondary`. A role that the component
                              lacks is disregarded.
                            type: string
                clusterDefinitionRef:
                  description: The ClusterDefinition whose clusters get these policies.
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9\.\-]*[a-z0-9])?$
                  x-kubernetes-validations:
                    - {rule: self == oldSelf, message: clusterDefinitionRef is immutable and has to keep its value}
                identifier:
                  description: >-
                    Appended to the names of the policies made. Without it, several templates for one definition
                    overwrite each other's.
                  type: string
                  maxLength: 20
            status: {type: object, description: Holds nothing; KubeBlocks reports no state for a template.}
