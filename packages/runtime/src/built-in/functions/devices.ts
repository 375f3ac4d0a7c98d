// Dynamic resource allocation: the group resource.k8s.io.
import { validateDns1123Subdomain } from '../../formats/names.ts'
import type { JsonObject } from '../../model/json.ts'
import { driverName } from './shared-formats.ts'

/** Defaults `count` to 1 for the allocation mode `ExactCount`. */
export function completeDeviceRequest(request: JsonObject): void {
  if (request.allocationMode === 'ExactCount') request.count ??= 1
}

/** Validates the name of a device attribute or capacity. Server quirk: a name with two slashes is not validated. */
export function attributeName(text: string): string[] {
  const parts = text.split('/')
  if (parts.length > 2) return []
  const errors = parts.length === 2 ? driverName(parts[0] as string) : []
  const isIdentifier = /^[a-zA-Z_]\w{0,31}$/.test(parts.at(-1) as string)
  return isIdentifier ? errors : [...errors, "must end in a name of up to 32 letters, digits and '_'"]
}

/** Validates a pool name: DNS subdomains separated by slashes. */
export function poolName(name: string): string[] {
  return name.split('/').flatMap(validateDns1123Subdomain)
}

/** Validates a version string against semver 2.0.0. */
export function semanticVersion(text: string): string[] {
  const [, core = '', release, build] = /^([^+-]*)(?:-([^+]*))?(?:\+(.*))?$/.exec(text) ?? []
  const matchesAllParts = (parts: string | undefined, pattern: RegExp): boolean =>
    parts === undefined || parts.split('.').every((part) => pattern.test(part))
  const isValid =
    core.split('.').length === 3 &&
    matchesAllParts(core, /^(0|[1-9]\d*)$/) &&
    matchesAllParts(release, /^(?!0\d+$)[a-z\d-]+$/i) &&
    matchesAllParts(build, /^[a-z\d-]+$/i)
  return isValid ? [] : ['must be a semantic version, such as 1.2.3']
}
