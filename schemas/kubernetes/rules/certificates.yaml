# Trust bundles and the certificates of pods. access.yaml has signing requests. No certificate or key is parsed.
apiVersion: crdkit.dev/v1
kind: BuiltInRules
types:
  certificates.v1.ClusterTrustBundle:
    nameRule: trustBundleName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - for: metadata.name
        rule: >-
          has(owner.spec.signerName) ? self.startsWith(owner.spec.signerName.replace('/', ':') + ':') : !self.contains(':')
        message: must start with signerName and a colon, with a colon for its slash; or have no colon, without a signer
      - { for: spec.signerName, format: signerName, immutable: true }
      - for: spec.trustBundle
        rule: self.contains('-----BEGIN CERTIFICATE-----') && self.contains('-----END CERTIFICATE-----')
        message: must have at least one CERTIFICATE in PEM

  certificates.v1.PodCertificateRequest:
    nameRule: subdomainName
    checks:
      - { for: 'metadata.finalizers[]', format: finalizerName }
      - { for: spec, immutable: true }

  certificates.v1.PodCertificateRequestSpec:
    checks:
      - required: [signerName, podName, podUID, serviceAccountName, serviceAccountUID, nodeName, nodeUID]
      - { for: signerName, format: signerName }
      - { for: podName|serviceAccountName|nodeName, format: dns1123Subdomain }
      - { for: maxExpirationSeconds, minimum: 3600, maximum: 7862400 }
