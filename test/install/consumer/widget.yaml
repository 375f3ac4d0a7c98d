apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - { rule: "self.size <= 10 || self.colour.matches('^dark-')", message: a big widget must be dark }
              properties:
                size: { type: integer, default: 1 }
                colour: { type: string, pattern: "^[a-z-]+$", default: red }
                madeAt: { type: string, format: date-time }
