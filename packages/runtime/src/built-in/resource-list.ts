// Resource names and quantities, as in the `ResourceList` of pods, quotas and nodes.
import { Quantity } from '../quantity/quantity.ts'

/** A quantity has a precision of one nano-unit. */
export const NANOS_PER_UNIT = 1_000_000_000n

const NANOS_PER_MILLI = 1_000_000n

export function isHugePages(resource: string): boolean {
  return resource.startsWith('hugepages-')
}

/** Returns true if `resource` is an extended resource, such as `example.com/gpu`. */
export function isExtendedResource(resource: string): boolean {
  return resource.includes('/') && !resource.includes('kubernetes.io/') && !resource.startsWith('requests.')
}

/** Returns `quantity` in nano-units, or 0 if it is absent, invalid or too large. */
export function getQuantityNanos(quantity: unknown): bigint {
  return Quantity.isValid(quantity) ? Quantity.parse(quantity).nanos : 0n
}

/** Rounds each quantity of `resourceList` away from zero to milli-units, in place, as the server does. */
export function roundResourceList(resourceList: { [resource: string]: unknown }): void {
  for (const [resource, quantity] of Object.entries(resourceList)) {
    const nanos = getQuantityNanos(quantity)
    const remainder = nanos % NANOS_PER_MILLI
    if (remainder === 0n) continue
    const rounded = nanos - remainder + (nanos > 0n ? NANOS_PER_MILLI : -NANOS_PER_MILLI)
    resourceList[resource] = Quantity.format({ ...Quantity.parse(quantity as string), nanos: rounded })
  }
}
