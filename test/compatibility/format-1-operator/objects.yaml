# What @crdkit/operator 0.1.0 left on kube-apiserver 1.34. Frozen: never edit this file.
apiVersion: "example.com/v1"
kind: "Widget"
metadata:
  creationTimestamp: "2027-01-09T13:06:37Z"
  finalizers:
    - "example.com/widgets"
  generation: 1
  managedFields:
    - apiVersion: "example.com/v1"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:status:
          f:observedGeneration: {}
          f:phase: {}
      manager: "widgets/settings"
      operation: "Apply"
      subresource: "status"
      time: "2027-01-09T13:06:38Z"
    - apiVersion: "example.com/v1"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:status: {}
              f:type: {}
          f:detail: {}
          f:message: {}
          f:observedGeneration: {}
      manager: "widgets/widget"
      operation: "Apply"
      subresource: "status"
      time: "2027-01-09T13:06:38Z"
    - apiVersion: "example.com/v1"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:spec:
          .: {}
          f:parts: {}
      manager: "installer"
      operation: "Update"
      time: "2027-01-09T13:06:37Z"
    - apiVersion: "example.com/v1"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"example.com/widgets": {}
      manager: "widgets"
      operation: "Update"
      time: "2027-01-09T13:06:37Z"
  name: "shop"
  namespace: "default"
  resourceVersion: "219"
  uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
spec:
  parts:
    - "home"
    - "news"
status:
  conditions:
    - lastTransitionTime: "2027-01-09T13:06:38Z"
      observedGeneration: 1
      status: "True"
      type: "Ready"
  detail: "external-id"
  message: "Ready"
  observedGeneration: 1
  phase: "Ready"
---
apiVersion: "v1"
kind: "ConfigMap"
metadata:
  name: "adopted"
  namespace: "default"
  uid: "6a1ed0d8-1513-4710-8747-0a848c19e493"
  resourceVersion: "214"
  creationTimestamp: "2027-01-09T13:06:36Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Apply"
      apiVersion: "v1"
      time: "2027-01-09T13:06:38Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          f:debug: {}
          f:theme: {}
        f:metadata:
          f:ownerReferences:
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
    - manager: "installer"
      operation: "Update"
      apiVersion: "v1"
      time: "2027-01-09T13:06:36Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          .: {}
          f:debug: {}
          f:foreign: {}
          f:theme: {}
data:
  debug: "true"
  foreign: "kept"
  theme: "dark"
---
apiVersion: "v1"
kind: "ConfigMap"
metadata:
  name: "client-applied"
  namespace: "default"
  uid: "bec0a2a6-e838-4792-9c6a-a4d0209741b1"
  resourceVersion: "217"
  creationTimestamp: "2027-01-09T13:06:38Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Apply"
      apiVersion: "v1"
      time: "2027-01-09T13:06:38Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          f:text: {}
        f:metadata:
          f:ownerReferences:
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
data:
  text: "x"
---
apiVersion: "v1"
kind: "ConfigMap"
metadata:
  name: "client-created"
  namespace: "default"
  uid: "03e016c8-fb66-4189-86c2-0a1122666630"
  resourceVersion: "218"
  creationTimestamp: "2027-01-09T13:06:38Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Update"
      apiVersion: "v1"
      time: "2027-01-09T13:06:38Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          .: {}
          f:text: {}
        f:metadata:
          f:ownerReferences:
            .: {}
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
data:
  text: "x"
---
apiVersion: "v1"
kind: "ConfigMap"
metadata:
  name: "home"
  namespace: "default"
  uid: "0e031411-b35a-4f73-b92a-147ab89ea801"
  resourceVersion: "212"
  creationTimestamp: "2027-01-09T13:06:37Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Apply"
      apiVersion: "v1"
      time: "2027-01-09T13:06:37Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          f:extra: {}
          f:text: {}
        f:metadata:
          f:ownerReferences:
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
data:
  extra: "y"
  text: "x"
---
apiVersion: "v1"
kind: "ConfigMap"
metadata:
  name: "news"
  namespace: "default"
  uid: "712cc42b-9f46-44f6-8ce9-d030bf51dea6"
  resourceVersion: "213"
  creationTimestamp: "2027-01-09T13:06:37Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Apply"
      apiVersion: "v1"
      time: "2027-01-09T13:06:37Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          f:extra: {}
          f:text: {}
        f:metadata:
          f:ownerReferences:
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
data:
  extra: "y"
  text: "x"
---
apiVersion: "v1"
kind: "ConfigMap"
metadata:
  name: "settings"
  namespace: "default"
  uid: "302b9450-5190-4400-8b9f-6939003f4f0a"
  resourceVersion: "211"
  creationTimestamp: "2027-01-09T13:06:37Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Apply"
      apiVersion: "v1"
      time: "2027-01-09T13:06:37Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:data:
          f:text: {}
        f:metadata:
          f:ownerReferences:
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
data:
  text: "x"
---
apiVersion: "v1"
kind: "Secret"
metadata:
  name: "login"
  namespace: "default"
  uid: "47265731-532a-4fe5-a3db-1482daba557a"
  resourceVersion: "215"
  creationTimestamp: "2027-01-09T13:06:38Z"
  ownerReferences:
    - apiVersion: "example.com/v1"
      kind: "Widget"
      name: "shop"
      uid: "0fa1ac32-bf7f-425e-9823-3141876b55be"
      controller: true
      blockOwnerDeletion: true
  managedFields:
    - manager: "widgets"
      operation: "Apply"
      apiVersion: "v1"
      time: "2027-01-09T13:06:38Z"
      fieldsType: "FieldsV1"
      fieldsV1:
        f:metadata:
          f:ownerReferences:
            k:{"uid":"0fa1ac32-bf7f-425e-9823-3141876b55be"}: {}
        f:stringData:
          f:admin: {}
          f:guest: {}
data:
  admin: "Zmlyc3Q="
  guest: "c2Vjb25k"
type: "Opaque"
