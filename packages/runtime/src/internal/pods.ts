// Decoded pods and their resources, for admission plugins.
export type { Container, Pod, PodSpec, ResourceList, ResourceRequirements } from '../built-in/pod-json.ts'
export { sumPodResources } from '../built-in/pod-totals.ts'
