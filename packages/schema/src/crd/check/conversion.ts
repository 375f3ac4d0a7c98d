// The server's checks are in `validateCustomResourceConversion`, in pkg/apis/apiextensions/validation/validation.go of
// apiextensions-apiserver.
import { createRequiredIssue, parseUrl, validateDns1035Label, validateDns1123Subdomain } from '@crdkit/runtime/internal'
import type { RawConversion, RawService } from '../decode/spec.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'

const REVIEW_VERSIONS = ['v1', 'v1beta1']
const MAX_PORT = 65535

/** Checks `spec.conversion`, which is at `collector.path`. */
export function checkConversion({ strategy, webhook = {} }: RawConversion, collector: CrdIssueCollector): void {
  if (strategy) collector.checkOneOf(['strategy'], strategy, ['None', 'Webhook'])
  else collector.addRequired(['strategy'])

  const { clientConfig, conversionReviewVersions = [] } = webhook
  if (strategy !== 'Webhook') {
    const detail = 'should not be set when strategy is not set to Webhook'
    if (clientConfig) collector.addForbidden(['webhook', 'clientConfig'], detail)
    if (conversionReviewVersions.length > 0) collector.addForbidden(['webhook', 'conversionReviewVersions'], detail)
    return
  }
  collector.runAtPath(['webhook', 'clientConfig'], () => {
    const { url, service } = clientConfig ?? {}
    if (url !== undefined && !service) checkUrl(url, collector)
    else if (url === undefined && service) collector.runAtPath(['service'], () => checkService(service, collector))
    else collector.addRequired([], 'exactly one of url or service is required when strategy is set to Webhook')
  })
  collector.runAtPath(['webhook', 'conversionReviewVersions'], () =>
    checkReviewVersions(conversionReviewVersions, collector),
  )
}

function checkUrl(text: string, collector: CrdIssueCollector): void {
  const url = parseUrl(text)
  if (typeof url === 'string') {
    collector.addRequired(['url'], `url must be a valid URL: ${url}`)
    return
  }
  const isPlain = url.scheme === 'https' && url.host && url.userinfo === undefined && !url.query && !url.fragment
  const detail = 'must have the form https://host[/path], without user information, query or fragment'
  if (!isPlain) collector.addInvalid(['url'], text, detail)
}

function checkService({ name, namespace, path = '', port = 443 }: RawService, collector: CrdIssueCollector): void {
  // Server quirk: it swaps the paths of these two errors. The detail names the field that is missing.
  if (!name)
    collector.addWithSourcePath(
      collector.resolvePath('name'),
      createRequiredIssue(collector.resolvePath('namespace'), "the service's name is required"),
    )
  if (!namespace) {
    collector.addWithSourcePath(
      collector.resolvePath('namespace'),
      createRequiredIssue(collector.resolvePath('name'), "the service's namespace is required"),
    )
  }
  if (port < 1 || port > MAX_PORT) collector.addInvalid(['port'], port, `must be between 1 and ${MAX_PORT}, inclusive`)
  if (path === '' || path === '/') return
  if (!path.startsWith('/')) collector.addInvalid(['path'], path, "must start with a '/'")
  for (const [index, segment] of path.slice(1).replace(/\/$/, '').split('/').entries()) {
    const errors = validateDns1123Subdomain(segment).map((error) => `segment[${index}]: ${error}`)
    collector.addSyntaxErrors(['path'], path, errors)
  }
}

function checkReviewVersions(versions: string[], collector: CrdIssueCollector): void {
  const seen = new Set<string>()
  for (const [index, version] of versions.entries()) {
    collector.addSyntaxErrors(
      [index],
      version,
      seen.has(version) ? ['duplicate version'] : validateDns1035Label(version),
    )
    seen.add(version)
  }
  if (REVIEW_VERSIONS.some((version) => seen.has(version))) return
  const detail = `must include at least one of ${REVIEW_VERSIONS.join(', ')}`
  if (versions.length === 0) collector.addRequired([], detail)
  else collector.checkUnlessExempt('reviewVersions', () => collector.addInvalid([], versions, detail))
}
