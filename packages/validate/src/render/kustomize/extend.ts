// Flux and Argo CD edit the kustomization that they build, so their settings act in the same step as its own.
import { isObject } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { toRecord } from '../../manifests/manifest.ts'

/**
 * Returns the kustomization `base` with the values of `settings`, by field. A list is appended, a map is merged and a
 * scalar is replaced.
 */
export function extendKustomization(
  base: SourceDocument,
  settings: Readonly<Record<string, SourceDocument>>,
): SourceDocument {
  const baseFields = toRecord(base.value)
  const extensions = new Map(Object.entries(settings).filter(([, { value }]) => Boolean(value)))
  const mergedFields = [...extensions].map(([field, { value }]) => [field, mergeValues(baseFields[field], value)])
  return {
    value: { ...baseFields, ...Object.fromEntries(mergedFields) },
    file: base.file,
    locate(path, part, index) {
      const [field = '', segment, ...rest] = path
      const extension = extensions.get(String(field))
      const baseValue = baseFields[field]
      if (!extension) return base.locate(path, part, index)
      if (segment === undefined) return extension.locate([], part, index)
      const offset = Array.isArray(baseValue) ? baseValue.length : 0
      const isInBase = typeof segment === 'number' ? segment < offset : !(segment in toRecord(extension.value))
      if (isInBase) return base.locate(path, part, index)
      return extension.locate([typeof segment === 'number' ? segment - offset : segment, ...rest], part, index)
    },
  }
}

function mergeValues(baseValue: unknown, value: unknown): unknown {
  if (Array.isArray(baseValue) && Array.isArray(value)) return [...baseValue, ...value]
  return isObject(baseValue) && isObject(value) ? { ...baseValue, ...value } : value
}
