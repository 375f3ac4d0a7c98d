import type { KindDescriptor } from './descriptor.ts'
import type { Kind } from './kind.ts'

/** @throws if this runtime is too old for the descriptor. */
export function assertKnownFormat({ format, since, kind }: KindDescriptor): void {
  if (format === 1 || format === 2) return
  throw new Error(
    `The code for ${kind} has format ${format}, which this version of @crdkit/runtime cannot read. ` +
      `Install @crdkit/runtime ${since} or later.`,
  )
}

/**
 * Returns the descriptor of `kind`. It is plain data, so `kind` may come from another installed copy of the runtime.
 */
export function getDescriptor(kind: Kind): KindDescriptor {
  const descriptor = (kind as Kind | undefined)?.schema as KindDescriptor | undefined
  if (!descriptor?.format)
    throw new TypeError('Expected a kind: a generated one such as WidgetKind, or the result of kindOf')
  assertKnownFormat(descriptor)
  return descriptor
}

/** Returns a string such as `apps/v1`, or `v1` for the core group. */
export function formatApiVersion({ group, version }: Pick<KindDescriptor, 'group' | 'version'>): string {
  return group ? `${group}/${version}` : version
}
