// Defaults and formats for RBAC subjects, certificate signing requests and admission configuration.
import { validateDns1035Label, validateDns1123Subdomain } from '../../formats/names.ts'
import { toGoLowerCase } from '../../go/text.ts'
import { parseUrl } from '../../go/url.ts'
import { subdomainName } from '../../metadata/check.ts'
import type { JsonObject } from '../../model/json.ts'
import type { Write } from '../../write/request.ts'
import { domainName } from './addresses.ts'

/** Defaults the `apiGroup` of a User or Group subject. */
export function completeSubject(subject: JsonObject): void {
  if (subject.kind === 'User' || subject.kind === 'Group') subject.apiGroup ??= 'rbac.authorization.k8s.io'
}

/** Silently restores the old `spec` on an update. On a create, removes the requester fields, which the server sets. */
export function prepareSigningRequest({ object, old }: Write): void {
  if (old) object.spec = old.spec as JsonObject
  else for (const field of ['username', 'uid', 'groups', 'extra']) delete (object.spec as JsonObject)[field]
}

/** Validates the PEM markers of a certificate request, but not its content or signature. */
export function certificateRequest(base64: string): string[] {
  const text = atob(base64)
  const isWrapped = ['BEGIN', 'END'].every((mark) => text.includes(`-----${mark} CERTIFICATE REQUEST-----`))
  return isWrapped ? [] : ['must be a CERTIFICATE REQUEST in PEM, and that in base64']
}

/** Validates a signer name of the form `domain/name`. */
export function signerName(name: string): string[] {
  const [domain = '', path, ...more] = name.split('/')
  if (path === undefined || more.length > 0 || domain.endsWith('.')) {
    return ['must be a domain and a name, as in example.com/signer']
  }
  return [...domainName(domain), ...path.split('.').flatMap(validateDns1123Subdomain)]
}

/** Validates the part of a ClusterTrustBundle's name that follows its signer. */
export function trustBundleName(name: string, isPrefix: boolean): string[] {
  return subdomainName(name.slice(name.lastIndexOf(':') + 1), isPrefix)
}

/** Validates a webhook URL: HTTPS, with no user info, query or fragment. */
export function webhookUrl(text: string): string[] {
  const url = parseUrl(text)
  if (typeof url === 'string' || url.scheme !== 'https' || !url.host) {
    return ['must be a URL such as https://example.com/check']
  }
  return url.userinfo !== undefined || url.query || url.fragment ? ['may not have a user, a query or a fragment'] : []
}

/** Validates the path of a webhook's Service reference. Each segment must be a DNS subdomain. */
export function webhookPath(path: string): string[] {
  if (path === '' || path === '/') return []
  if (!path.startsWith('/')) return ['must start with a slash']
  return path.slice(1).replace(/\/$/, '').split('/').flatMap(validateDns1123Subdomain)
}

/** Validates a group version such as `apps/v1`, or `v1` for the core group. */
export function groupVersion(text: string): string[] {
  const slash = text.indexOf('/')
  return [
    ...(slash > 0 ? validateDns1123Subdomain(text.slice(0, slash)) : []),
    ...validateDns1035Label(text.slice(slash + 1)),
  ]
}

/** Validates the name of a kind: a DNS-1035 label in any case. */
export function kindName(kind: string): string[] {
  const isValid = validateDns1035Label(toGoLowerCase(kind)).length === 0
  return isValid ? [] : ['must be the name of a kind, such as ConfigMap']
}

const RESERVED_IN_CEL =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/

/** Validates a CEL identifier. */
export function celIdentifier(name: string): string[] {
  if (RESERVED_IN_CEL.test(name)) return ['is a reserved word in CEL']
  return /^[a-zA-Z_]\w*$/.test(name) ? [] : ["may have only letters, digits and '_', and may not start with a digit"]
}
