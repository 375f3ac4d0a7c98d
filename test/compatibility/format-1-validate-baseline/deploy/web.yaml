apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  prots: []
  ports: [{port: 80000}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: Settings}
---
apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: nightly}
