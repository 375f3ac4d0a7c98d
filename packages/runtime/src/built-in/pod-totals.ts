// Computes a pod's total resources from those of its containers.
import { addValues, Quantity, type QuantityValue } from '../quantity/quantity.ts'
import { type Container, listContainers, type PodSpec, type ResourceRequirements } from './pod-json.ts'

const ZERO: QuantityValue = { nanos: 0n, notation: 'decimal' }

/**
 * Returns the peak sum of the containers' requests or limits for each resource. Sidecars keep running once started,
 * while other init containers exit before the next one starts.
 */
export function sumPodResources(spec: PodSpec, resourceField: keyof ResourceRequirements): Map<string, string> {
  const { containers = [], initContainers = [] } = spec
  const totals = new Map<string, string>()
  for (const resource of new Set(
    listContainers(spec).flatMap(({ resources }) => Object.keys(resources[resourceField] ?? {})),
  )) {
    const getAmount = ({ resources }: Container): QuantityValue => {
      const quantity = resources[resourceField]?.[resource]
      return Quantity.isValid(quantity) ? Quantity.parse(quantity) : ZERO
    }
    // The order of the terms decides the notation of a sum.
    let sidecarSum = ZERO
    const startupSums: QuantityValue[] = []
    for (const container of initContainers) {
      if (container.restartPolicy === 'Always') sidecarSum = addValues(sidecarSum, getAmount(container))
      else startupSums.push(addValues(getAmount(container), sidecarSum))
    }
    const runningSum = [...containers.map(getAmount), sidecarSum].reduce(addValues)
    totals.set(
      resource,
      Quantity.format(startupSums.reduce((max, sum) => (sum.nanos > max.nanos ? sum : max), runningSum)),
    )
  }
  return totals
}
