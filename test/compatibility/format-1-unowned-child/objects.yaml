# A child that `context.create` wrote with `owner: false`, for the Widget `default/shop` and the operator `widgets`.
apiVersion: v1
kind: ConfigMap
metadata:
  name: shop-key
  namespace: default
  annotations:
    widgets.example.com/owner: v1/Widget/default/shop
  managedFields:
    - manager: widgets/v1/widget/shop
      operation: Update
      apiVersion: v1
      time: "2027-01-09T17:00:00Z"
      fieldsType: FieldsV1
      fieldsV1:
        f:data: { .: {}, f:key: {} }
        f:metadata:
          f:annotations: { .: {}, f:widgets.example.com/owner: {} }
data:
  key: original
