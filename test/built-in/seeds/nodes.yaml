apiVersion: v1
kind: Node
metadata: { name: node-a }
spec:
  podCIDR: 192.0.2.0/24
  podCIDRs: [192.0.2.0/24, '2001:db8::/64']
  providerID: metal://a
  taints: [{ key: example.com/gpu, value: large, effect: NoSchedule }, { key: spare, effect: NoExecute }]
---
apiVersion: v1
kind: Node
metadata: { name: node-b }
status: { capacity: { cpu: '4', pods: '110' } }
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: sandbox }
handler: sandbox
overhead: { podFixed: { cpu: 250m, hugepages-2Mi: 2Mi } }
scheduling:
  nodeSelector: { sandbox: 'yes' }
  tolerations: [{ key: sandbox, operator: Equal, value: 'yes', effect: NoSchedule }]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: high }
value: 1000
preemptionPolicy: Never
description: For the shop
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: shop }
spec: { minAvailable: 1, selector: { matchLabels: { app: shop } }, unhealthyPodEvictionPolicy: AlwaysAllow }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: db }
spec: { maxUnavailable: 25% }
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: { name: leader }
spec: { holderIdentity: a, leaseDurationSeconds: 15, leaseTransitions: 2, renewTime: '2024-01-02T03:04:05.000006Z' }
---
apiVersion: v1
kind: Event
metadata: { name: shop.1, namespace: default }
involvedObject: { kind: Pod, namespace: default, name: shop }
reason: Started
type: Normal
count: 2
source: { component: kubelet }
---
apiVersion: v1
kind: Event
metadata: { name: shop.2, namespace: default }
involvedObject: { kind: Node, name: node-a }
eventTime: '2024-01-02T03:04:05.000006Z'
reportingComponent: example.com/shop
reportingInstance: shop-1
action: Start
reason: Started
message: It started
---
apiVersion: events.k8s.io/v1
kind: Event
metadata: { name: shop.3, namespace: default }
regarding: { kind: Pod, namespace: default, name: shop }
eventTime: '2024-01-02T03:04:05.000006Z'
series: { count: 2, lastObservedTime: '2024-01-02T03:05:05.000006Z' }
reportingController: example.com/shop
reportingInstance: shop-1
action: Start
reason: Started
type: Normal
note: It started
