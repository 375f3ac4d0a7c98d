# UpgradeTask, as defined by github.com/sealerio/sealer
# at revision 37a2bdaa8173ced337447df82ead6e7909f0305f.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: upgradetasks.openebs.io
spec:
  group: openebs.io
  names:
    kind: UpgradeTask
    listKind: UpgradeTaskList
    plural: upgradetasks
    singular: upgradetask
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Describes the upgrade of one OpenEBS pool or volume, and records how it went.
          type: object
          required: [spec]
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              description: The two releases, and the object to move between them. Name just one pool or volume.
              type: object
              required: [fromVersion, toVersion]
              properties:
                cstorPool:
                  title: CStorPoolUpgrade
                  description: Selects a single CStorPool for the upgrade.
                  type: object
                  properties:
                    options: &resourceUpgradeOptions
                      title: ResourceUpgradeOptions
                      description: Adjusts how failures are handled for this object.
                      type: object
                      properties:
                        ignoreStepsOnError:
                          description: Names of steps whose failure does not stop the upgrade.
                          type: array
                          items: {type: string}
                    poolName: {type: string, description: Which CStorPool to work on.}
                cstorPoolCluster:
                  title: CStorPoolClusterUpgrade
                  description: Selects a CStorPoolCluster, with all of its pools, for the upgrade.
                  type: object
                  properties:
                    cspcName: {type: string, description: Which CStorPoolCluster to work on.}
                    options: *resourceUpgradeOptions
                cstorPoolInstance:
                  title: CStorPoolInstanceUpgrade
                  description: Selects one pool of a CStorPoolCluster for the upgrade.
                  type: object
                  properties:
                    cspiName: {type: string, description: Which CStorPoolInstance to work on.}
                    options: *resourceUpgradeOptions
                cstorVolume: &volumeUpgrade
                  title: VolumeUpgrade
                  description: Selects a cStor volume for the upgrade.
                  type: object
                  properties:
                    options: *resourceUpgradeOptions
                    pvName: {type: string, description: Identifies the volume by the name of its PersistentVolume.}
                fromVersion: {type: string, description: The OpenEBS release that the object runs before the upgrade.}
                imagePrefix:
                  description: >-
                    Registry and path from which to pull the new images; without it they come from where the old ones
                    did.
                  type: string
                imageTag:
                  description: Tag of the new images, needed only where it differs from `toVersion`.
                  type: string
                jivaVolume:
                  <<: *volumeUpgrade
                  description: Selects a Jiva volume for the upgrade.
                options:
                  title: UpgradeOptions
                  description: Settings that apply whichever object is upgraded.
                  type: object
                  properties:
                    timeout: {type: integer, description: How many seconds a single step may take.}
                storagePoolClaim:
                  title: StoragePoolClaimUpgrade
                  description: Selects a StoragePoolClaim, with all of its pools, for the upgrade.
                  type: object
                  properties:
                    options: *resourceUpgradeOptions
                    spcName: {type: string, description: Which StoragePoolClaim to work on.}
                toVersion:
                  description: The release to end up on, which the control plane should already run.
                  type: string
            status:
              description: The progress and outcome that the upgrade job reports.
              type: object
              properties:
                completedTime: {type: string, format: date-time, nullable: true, description: When the job finished.}
                phase:
                  description: Whether the upgrade as a whole is under way, has succeeded or has failed.
                  type: string
                retries: {type: integer, description: How often the job has tried so far.}
                startTime: {type: string, format: date-time, nullable: true, description: When the job began.}
                upgradeDetailedStatuses:
                  description: A log with one entry for each step reached.
                  type: array
                  items:
                    title: UpgradeStepStatus
                    description: The progress of one step of an upgrade.
                    type: object
                    properties:
                      lastUpdatedAt:
                        description: When this entry last changed.
                        type: string
                        format: date-time
                        nullable: true
                      message: {type: string, description: 'What happened in the step, spelled out for people.'}
                      phase: {type: string, description: 'Whether the step is still pending, is done or has failed.'}
                      reason:
                        description: A short code for the cause of a failure, meant for programs.
                        type: string
                      startTime: {type: string, format: date-time, nullable: true, description: When the step began.}
                      step: {type: string, description: Which stage of the upgrade this entry reports on.}
