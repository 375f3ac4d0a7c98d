# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.certificates.v1.CertificateSigningRequest:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.spec.signerName]
  io.k8s.api.certificates.v1.CertificateSigningRequestCondition:
    zeroOmitted: [message, reason]
    zeroFilled: [status, type]
    nullFilled: [lastTransitionTime, lastUpdateTime]
  io.k8s.api.certificates.v1.CertificateSigningRequestSpec:
    zeroOmitted: [uid, username]
    zeroFilled: [signerName]
    nullFilled: [request]
  io.k8s.api.certificates.v1.CertificateSigningRequestStatus:
    zeroOmitted: [certificate]
  io.k8s.api.certificates.v1.ClusterTrustBundle:
    zeroFilled: [metadata, spec]
    selectableFields: [.spec.signerName]
  io.k8s.api.certificates.v1.ClusterTrustBundleSpec:
    zeroOmitted: [signerName]
    zeroFilled: [trustBundle]
  io.k8s.api.certificates.v1.PodCertificateRequest:
    zeroFilled: [metadata, spec, status]
    selectableFields: [.spec.nodeName, .spec.podName, .spec.signerName]
  io.k8s.api.certificates.v1.PodCertificateRequestSpec:
    zeroFilled: [nodeName, nodeUID, podName, podUID, serviceAccountName, serviceAccountUID, signerName]
    nullFilled: [stubPKCS10Request]
    defaults: {maxExpirationSeconds: 86400}
  io.k8s.api.certificates.v1.PodCertificateRequestStatus:
    zeroOmitted: [certificateChain]
