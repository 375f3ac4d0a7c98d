# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.certificates.v1.CertificateSigningRequest:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequestSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequestStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: certificates.k8s.io, kind: CertificateSigningRequest, version: v1}
    io.k8s.api.certificates.v1.CertificateSigningRequestCondition:
      type: object
      required:
        - status
        - type
      properties:
        lastTransitionTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        lastUpdateTime: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        message: {type: string}
        reason: {type: string}
        status: {type: string, default: ''}
        type: {type: string, default: ''}
    io.k8s.api.certificates.v1.CertificateSigningRequestSpec:
      type: object
      required:
        - request
        - signerName
      properties:
        expirationSeconds: {type: integer, format: int32}
        extra: {type: object, additionalProperties: {type: array, items: {type: string}}}
        groups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        request: {type: string, format: byte}
        signerName: {type: string, default: ''}
        uid: {type: string}
        usages: {type: array, items: {type: string, enum: [any, cert sign, client auth, code signing, content commitment, crl sign, data encipherment, decipher only, digital signature, email protection, encipher only, ipsec end system, ipsec tunnel, ipsec user, key agreement, key encipherment, microsoft sgc, netscape sgc, ocsp signing, s/mime, server auth, signing, timestamping]}, x-kubernetes-list-type: atomic}
        username: {type: string}
    io.k8s.api.certificates.v1.CertificateSigningRequestStatus:
      type: object
      properties:
        certificate: {type: string, format: byte}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequestCondition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map}
    io.k8s.api.certificates.v1.ClusterTrustBundle:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.certificates.v1.ClusterTrustBundleSpec'}]}
      x-kubernetes-group-version-kind:
        - {group: certificates.k8s.io, kind: ClusterTrustBundle, version: v1}
    io.k8s.api.certificates.v1.ClusterTrustBundleSpec:
      type: object
      required:
        - trustBundle
      properties:
        signerName: {type: string}
        trustBundle: {type: string, default: ''}
    io.k8s.api.certificates.v1.PodCertificateRequest:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.certificates.v1.PodCertificateRequestSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.certificates.v1.PodCertificateRequestStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: certificates.k8s.io, kind: PodCertificateRequest, version: v1}
    io.k8s.api.certificates.v1.PodCertificateRequestSpec:
      type: object
      required:
        - nodeName
        - nodeUID
        - podName
        - podUID
        - serviceAccountName
        - serviceAccountUID
        - signerName
        - stubPKCS10Request
      properties:
        maxExpirationSeconds: {type: integer, format: int32, default: 86400}
        nodeName: {type: string, default: ''}
        nodeUID: {type: string, default: ''}
        podName: {type: string, default: ''}
        podUID: {type: string, default: ''}
        serviceAccountName: {type: string, default: ''}
        serviceAccountUID: {type: string, default: ''}
        signerName: {type: string, default: ''}
        stubPKCS10Request: {type: string, format: byte}
        unverifiedUserAnnotations: {type: object, additionalProperties: {type: string}}
    io.k8s.api.certificates.v1.PodCertificateRequestStatus:
      type: object
      properties:
        beginRefreshAt: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        certificateChain: {type: string}
        conditions: {type: array, items: {$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition'}, x-kubernetes-list-map-keys: [type], x-kubernetes-list-type: map, x-kubernetes-patch-merge-key: type, x-kubernetes-patch-strategy: merge}
        notAfter: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
        notBefore: {allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time'}]}
