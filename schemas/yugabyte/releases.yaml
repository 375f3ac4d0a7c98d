# Release, as defined by github.com/yugabyte/yugabyte-k8s-operator
# at revision 0bf091c0c4b81c6889acc42479f2ea97f43b0bae.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: releases.operator.yugabyte.io
spec:
  group: operator.yugabyte.io
  scope: Namespaced
  names:
    plural: releases
    singular: release
    kind: Release
    categories: [all, yugabyte]
  versions:
    - name: v1alpha1
      served: true
      storage: true
      additionalPrinterColumns:
        - name: Version
          type: string
          jsonPath: .spec.config.version
          description: The YugabyteDB version that this release provides.
        - name: Status
          type: string
          jsonPath: .status.message
          description: The operator's latest note on the release.
        - {name: Downloaded, type: string, jsonPath: .status.success, description: Whether the packages were fetched.}
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: Makes a version of YugabyteDB available to universes by saying where its packages are.
          type: object
          properties:
            status:
              description: The outcome of fetching the packages.
              type: object
              properties:
                message: {type: string, description: The operator's latest note on progress or failure.}
                success:
                  description: True once the packages are fetched and universes can run this version.
                  type: boolean
                resourceUUID: {type: string, description: ID under which YugabyteDB Anywhere knows the release.}
            spec:
              description: The version to register and the source of its packages.
              type: object
              properties:
                config:
                  title: ReleaseConfig
                  description: Pairs a version number with the place to fetch it from.
                  type: object
                  properties:
                    version:
                      description: The version number, which a universe selects with `ybSoftwareVersion`.
                      type: string
                    downloadConfig:
                      title: ReleaseDownloadConfig
                      description: Where the packages are hosted; fill in the entry for that kind of host.
                      type: object
                      properties:
                        s3:
                          title: S3Download
                          description: Fetches the packages from an Amazon S3 bucket.
                          type: object
                          properties:
                            accessKeyId: {type: string, description: ID of an AWS key that may read the bucket.}
                            secretAccessKey:
                              description: The secret half of that key, stored here in clear text.
                              type: string
                            paths: &releasePaths
                              title: ReleasePaths
                              description: Locations of the packages in the S3 bucket.
                              type: object
                              properties:
                                x86_64:
                                  description: Location of the database archive built for x86-64; may be left out.
                                  type: string
                                x86_64_checksum:
                                  description: Digest against which the x86-64 archive is verified.
                                  type: string
                                helmChart:
                                  description: >-
                                    Location of the chart archive. The operator needs it, though the schema does not
                                    insist.
                                  type: string
                                helmChartChecksum:
                                  description: Digest against which the chart archive is verified.
                                  type: string
                        gcs:
                          title: GcsDownload
                          description: Fetches the packages from a Google Cloud Storage bucket.
                          type: object
                          properties:
                            paths:
                              <<: *releasePaths
                              description: Locations of the packages in the Google Cloud Storage bucket.
                            credentialsJson:
                              description: Key file of a service account that may read the bucket, as JSON text.
                              type: string
                        http:
                          title: HttpDownload
                          description: Fetches the packages from a web server.
                          type: object
                          properties:
                            paths:
                              <<: *releasePaths
                              description: URLs of the packages.
