# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.api.authentication.v1.SelfSubjectReview:
      type: object
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authentication.v1.SelfSubjectReviewStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: authentication.k8s.io, kind: SelfSubjectReview, version: v1}
    io.k8s.api.authentication.v1.SelfSubjectReviewStatus:
      type: object
      properties:
        userInfo: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authentication.v1.UserInfo'}]}
    io.k8s.api.authentication.v1.TokenReview:
      type: object
      required:
        - spec
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        metadata: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta'}]}
        spec: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authentication.v1.TokenReviewSpec'}]}
        status: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authentication.v1.TokenReviewStatus'}]}
      x-kubernetes-group-version-kind:
        - {group: authentication.k8s.io, kind: TokenReview, version: v1}
    io.k8s.api.authentication.v1.TokenReviewSpec:
      type: object
      properties:
        audiences: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        token: {type: string}
    io.k8s.api.authentication.v1.TokenReviewStatus:
      type: object
      properties:
        audiences: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        authenticated: {type: boolean}
        error: {type: string}
        user: {default: {}, allOf: [{$ref: '#/components/schemas/io.k8s.api.authentication.v1.UserInfo'}]}
    io.k8s.api.authentication.v1.UserInfo:
      type: object
      properties:
        extra: {type: object, additionalProperties: {type: array, items: {type: string}}}
        groups: {type: array, items: {type: string}, x-kubernetes-list-type: atomic}
        uid: {type: string}
        username: {type: string}
