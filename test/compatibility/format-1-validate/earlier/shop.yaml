apiVersion: example.com/v1
kind: Widget
metadata: {name: a, namespace: shop}
spec: {size: 1}
