# SupportBundle, as defined by github.com/yugabyte/yugabyte-k8s-operator
# at revision 0bf091c0c4b81c6889acc42479f2ea97f43b0bae.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: support-bundles.operator.yugabyte.io
spec:
  group: operator.yugabyte.io
  scope: Namespaced
  names:
    plural: support-bundles
    singular: support-bundle
    kind: SupportBundle
    shortNames: [sb]
    categories: [all, yugabyte]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Asks the operator for an archive of a universe's logs and diagnostics, for troubleshooting.
          type: object
          properties:
            status:
              description: Whether the archive is finished and where to get it.
              type: object
              properties:
                status:
                  title: SupportBundleState
                  description: Stays `generating` until the archive is `ready` or collecting has `failed`.
                  type: string
                  enum: [generating, ready, failed]
                access: {type: string, description: Where the finished archive can be fetched.}
                resourceUUID: {type: string, description: ID under which YugabyteDB Anywhere knows the bundle.}
            spec:
              description: What goes into the archive.
              type: object
              properties:
                universeName: {type: string, description: Name of the YBUniverse to examine.}
                collectionTimerange:
                  title: CollectionTimerange
                  description: Limits the archive to what was recorded in this period.
                  type: object
                  required: [startDate]
                  properties:
                    startDate:
                      description: When the period begins, as a timestamp such as `2024-03-01T08:00:00Z`.
                      type: string
                      format: date-time
                    endDate:
                      description: When the period ends, written like `startDate`.
                      type: string
                      format: date-time
                components:
                  description: The sorts of diagnostics to include; leave it out to get every sort.
                  type: array
                  items:
                    title: SupportBundleComponent
                    type: string
                    enum:
                      - UniverseLogs
                      - ApplicationLogs
                      - OutputFiles
                      - ErrorFiles
                      - CoreFiles
                      - GFlags
                      - Instance
                      - ConsensusMeta
                      - TabletMeta
                      - YbcLogs
                      - K8sInfo
