apiVersion: example.com/v1
kind: Widget
metadata: {name: a}
spec:
  size: ${SIZE}
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: a}
