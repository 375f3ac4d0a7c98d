import { getJsonSize, MAX_REQUEST_BYTES, MAX_STORED_BYTES } from '@crdkit/apiserver/internal'
import type { Manifest } from '../manifests/manifest.ts'
import type { ValidationFinding } from '../report/report.ts'
import { createErrorFinding } from './results.ts'

/** Returns an error if the server would not read a request whose body is `manifest`. */
export function checkRequestSize(manifest: Manifest): ValidationFinding | undefined {
  const { value, maxJsonBytes = Number.POSITIVE_INFINITY } = manifest.document
  if (maxJsonBytes < MAX_REQUEST_BYTES) return undefined
  // kubectl ends the body with a line break.
  const byteCount = getJsonSize(value) + 1
  if (byteCount <= MAX_REQUEST_BYTES) return undefined
  const message = `the object takes ${byteCount} bytes as JSON, and the server reads at most ${MAX_REQUEST_BYTES} (3 MiB)`
  return createErrorFinding(manifest, 'RequestEntityTooLarge', [], message)
}

/** Returns an error if `byteCount`, the size of the stored form of `manifest`, exceeds the limit of etcd. */
export function checkStoredSize(manifest: Manifest, byteCount = 0): ValidationFinding[] {
  if (byteCount <= MAX_STORED_BYTES) return []
  const message = `the object takes at least ${byteCount} bytes in etcd, which stores at most ${MAX_STORED_BYTES} (1.5 MiB)`
  return [createErrorFinding(manifest, 'TooLargeToStore', [], message)]
}
