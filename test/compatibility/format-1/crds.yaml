# Uses every part of a descriptor: each keyword, pattern notation, formats, and each CEL library.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: relics.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Relic, plural: relics, shortNames: [rl], categories: [museum]}
  versions:
    - name: v1
      served: true
      storage: true
      deprecated: true
      deprecationWarning: relics are old
      subresources:
        status: {}
        scale: {specReplicasPath: .spec.copies, statusReplicasPath: .status.copies}
      additionalPrinterColumns: [{name: Era, type: string, jsonPath: .spec.era}]
      selectableFields: [{jsonPath: .spec.era}]
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            status:
              type: object
              properties:
                copies: {type: integer}
            spec:
              type: object
              x-kubernetes-validations:
                - rule: self.copies != 7
                  messageExpression: "'%d is unlucky'.format([self.copies])"
                  reason: FieldValueForbidden
                  fieldPath: .copies
              properties:
                era:
                  type: string
                  enum: [bronze, iron]
                  default: iron
                  x-kubernetes-validations: [{rule: self == oldSelf, message: era is immutable}]
                copies: {type: integer, default: 1, minimum: 0, maximum: 10, exclusiveMaximum: true}
                weight: {type: number, multipleOf: 0.5, minimum: 0, exclusiveMinimum: true, nullable: true}
                code: {type: string, minLength: 2, maxLength: 20, pattern: '(?i)^(ab|c+)\B[0-9]{0,9}\b$'}
                foundAt: {type: string, format: date-time}
                shelf: {x-kubernetes-int-or-string: true}
                tags: {type: array, minItems: 1, maxItems: 3, items: {type: string}, x-kubernetes-list-type: set}
                notes: {type: object, minProperties: 1, maxProperties: 2, additionalProperties: {type: string}}
                parts:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items: {type: object, required: [name], properties: {name: {type: string}}}
                source:
                  type: object
                  properties: {gift: {type: string}, dig: {type: string}, fake: {type: boolean}}
                  oneOf: [{required: [gift]}, {required: [dig]}]
                  not: {required: [fake]}
                case: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                text:
                  type: string
                  maxLength: 30
                  x-kubernetes-validations:
                    - {rule: "self.matches('^[a-z]+$')", message: matches}
                    - {rule: "'ok'.matches(self)", message: computed pattern}
                    - {rule: "self.find('o.') == 'ok'", message: find}
                    - {rule: "self.upperAscii() == 'OK'", message: strings}
                    - {rule: "[self, 'p'].isSorted()", message: lists}
                    - {rule: "[size(self), 1].sum() == 3", message: sum}
                    - {rule: "sets.contains(['ok'], [self])", message: sets}
                    - {rule: '!isIP(self)', message: ip}
                    - {rule: "!isCIDR(self + '/8')", message: cidr}
                    - {rule: "!isURL('http://' + self + ':1') || size(self) == 2", message: url}
                    - {rule: '!isQuantity(self)', message: quantity}
                    - {rule: '!isSemver(self)', message: semver}
                    - {rule: '!format.dns1035Label().validate(self).hasValue()', message: format}
                    - {rule: "timestamp('2024-01-02T00:00:00Z').getDate() == size(self)", message: time}
                    - {rule: "google.protobuf.Duration{seconds: size(self)} == duration('2s')", message: protobuf}
                    - {rule: 'oldSelf.orValue(self) == self', optionalOldSelf: true, message: optional}
