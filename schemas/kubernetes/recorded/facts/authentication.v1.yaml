# Recorded by scripts/record-kubernetes.ts. Do not edit.
apiVersion: crdkit.dev/v1
kind: BuiltInFacts
types:
  io.k8s.api.authentication.v1.SelfSubjectReview:
    zeroFilled: [metadata, status]
  io.k8s.api.authentication.v1.SelfSubjectReviewStatus:
    zeroFilled: [userInfo]
  io.k8s.api.authentication.v1.TokenReview:
    zeroFilled: [metadata, spec, status]
  io.k8s.api.authentication.v1.TokenReviewSpec:
    zeroOmitted: [token]
  io.k8s.api.authentication.v1.TokenReviewStatus:
    zeroOmitted: [authenticated, error]
    zeroFilled: [user]
  io.k8s.api.authentication.v1.UserInfo:
    zeroOmitted: [uid, username]
