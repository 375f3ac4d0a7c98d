# Recorded by scripts/record-kubernetes.ts. Do not edit.
openapi: 3.0.0
info:
  title: Kubernetes
  version: '1.38'
components:
  schemas:
    io.k8s.apimachinery.pkg.api.resource.Quantity:
      oneOf:
        - {type: string}
        - {type: number}
    io.k8s.apimachinery.pkg.runtime.RawExtension:
      type: object
    io.k8s.apimachinery.pkg.util.intstr.IntOrString:
      format: int-or-string
      oneOf:
        - {type: integer}
        - {type: string}
