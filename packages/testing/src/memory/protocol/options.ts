// The options of each verb, checked as apimachinery's pkg/apis/meta/v1/validation and internalversion/validation do.
// The server quirks here are those of apimachinery's pkg/runtime/conversion.go, and of k8s.io/apiserver's
// pkg/endpoints/handlers/delete.go.

import {
  createBadRequestError,
  createGenericError,
  createInvalidError,
  parseResourceVersion,
} from '@crdkit/apiserver/internal'
import type { Issue, JsonValue } from '@crdkit/runtime'
import type { RequestType } from '@crdkit/runtime/apply'
import * as issue from '@crdkit/runtime/internal'
import { isObject, parseGoDuration, quoteGoString, stringifyJson } from '@crdkit/runtime/internal'
import { validateFieldManagerOptions } from '@crdkit/runtime/internal/apply'
import type { HttpRequest } from './http.ts'

export interface WriteParameters {
  readonly dryRun: boolean
  /** Default: the `User-Agent` header up to its first slash. */
  readonly fieldManager: string
  readonly unknownFields: 'error' | 'warn' | 'ignore'
  readonly force: boolean
}

export interface DeleteParameters {
  readonly dryRun: boolean
  readonly propagationPolicy: string | undefined
  readonly gracePeriodSeconds: number | undefined
  readonly preconditions: { readonly uid?: string | undefined; readonly resourceVersion?: string | undefined }
  /** The deprecated alternative to `propagationPolicy`. */
  readonly orphanDependents: boolean | undefined
}

export interface ListParameters {
  readonly resourceVersion: string
  readonly resourceVersionMatch: string
  readonly continue: string
  readonly limit: number
  readonly timeoutSeconds: number
  readonly allowWatchBookmarks: boolean
  readonly sendInitialEvents: boolean | undefined
}

/** Server quirk: a flag is true unless it is absent, `0` or `false`. */
export function isFlagSet(query: URLSearchParams, name: string): boolean {
  return !/^(0|false)$/i.test(query.get(name) ?? '0')
}

function parseOptionalFlag(query: URLSearchParams, name: string): boolean | undefined {
  return query.has(name) ? isFlagSet(query, name) : undefined
}

export function parseIntegerParameter(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name)
  if (text === null) return undefined
  if (!/^[+-]?\d+$/.test(text))
    throw createBadRequestError(`strconv.ParseInt: parsing ${quoteGoString(text)}: invalid syntax`)
  return Number(text)
}

function assertValidOptions(kind: string, issues: Issue[]): void {
  if (issues.length > 0) throw createInvalidError({ name: '', group: 'meta.k8s.io', kind }, issues)
}

function validateDryRun(values: string[]): Issue[] {
  return values.every((value) => value === 'All') ? [] : [issue.createNotSupportedIssue(['dryRun'], values, ['All'])]
}

function validateEnum(name: string, value: string, supported: string[]): Issue[] {
  return supported.includes(value) ? [] : [issue.createNotSupportedIssue([name], value, supported)]
}

export function parseWriteOptions(
  type: RequestType,
  query: URLSearchParams,
  { headers }: HttpRequest,
): WriteParameters {
  const isPatch = type !== 'create' && type !== 'update'
  const fieldValidation = query.get('fieldValidation') ?? ''
  const fieldManager = query.get('fieldManager') ?? ''
  // Server quirk: a patch other than an apply is rejected even for `force=false`.
  const force = type === 'apply' ? isFlagSet(query, 'force') : isPatch && query.has('force')
  assertValidOptions(`${isPatch ? 'Patch' : type === 'create' ? 'Create' : 'Update'}Options`, [
    ...validateFieldManagerOptions({ type, fieldManager, force }),
    ...validateDryRun(query.getAll('dryRun')),
    ...validateEnum('fieldValidation', fieldValidation, ['', 'Ignore', 'Strict', 'Warn']),
  ])
  return {
    dryRun: query.has('dryRun'),
    fieldManager: fieldManager || (headers['user-agent'] ?? '').replace(/\/.*|\p{C}/gu, '').slice(0, 128),
    unknownFields: fieldValidation === 'Strict' ? 'error' : fieldValidation === 'Ignore' ? 'ignore' : 'warn',
    force,
  }
}

/** Throws a 400 if the `timeout` parameter is not a Go duration. Any request may have one; it is never enforced. */
export function assertValidTimeout(query: URLSearchParams): void {
  const timeout = query.get('timeout')
  if (!timeout || parseGoDuration(timeout) !== undefined) return
  throw createBadRequestError(
    `invalid timeout specified in the request URL - time: invalid duration ${quoteGoString(timeout)}`,
  )
}

interface RawDeleteParameters extends Partial<Omit<DeleteParameters, 'dryRun'>> {
  dryRun?: string[]
}

const isString = (value: JsonValue): boolean => typeof value === 'string'

const DELETE_FIELD_VALIDATORS: { readonly [field: string]: (value: JsonValue) => boolean } = {
  kind: (value) => value === '' || value === 'DeleteOptions',
  dryRun: (value) => Array.isArray(value) && value.every(isString),
  gracePeriodSeconds: Number.isInteger,
  orphanDependents: (value) => typeof value === 'boolean',
  preconditions: (value) => isObject(value) && [value.uid ?? '', value.resourceVersion ?? ''].every(isString),
  propagationPolicy: isString,
}

/** Server quirk: a body that cannot be decoded is a 500. */
function decodeDeleteOptions(body: JsonValue): RawDeleteParameters {
  if (!isObject(body)) throw createGenericError('the body of a delete request must be a DeleteOptions object')
  for (const [field, isValid] of Object.entries(DELETE_FIELD_VALIDATORS)) {
    const value = body[field] ?? null
    if (value !== null && !isValid(value))
      throw createGenericError(`DeleteOptions.${field} cannot be ${stringifyJson(value)}`)
  }
  return body
}

/** Server quirk: if there is a body, the query is ignored, `dryRun` included. */
export function parseDeleteOptions(query: URLSearchParams, body: JsonValue | undefined): DeleteParameters {
  const rawOptions: RawDeleteParameters =
    body !== undefined
      ? decodeDeleteOptions(body ?? {})
      : {
          dryRun: query.getAll('dryRun'),
          propagationPolicy: query.get('propagationPolicy') ?? undefined,
          orphanDependents: parseOptionalFlag(query, 'orphanDependents'),
          gracePeriodSeconds: parseIntegerParameter(query, 'gracePeriodSeconds'),
          preconditions: {
            uid: query.get('uid') ?? undefined,
            resourceVersion: query.get('resourceVersion') ?? undefined,
          },
        }
  const dryRun = rawOptions.dryRun ?? []
  const policy = rawOptions.propagationPolicy ?? undefined
  const orphanDependents = rawOptions.orphanDependents ?? undefined
  const issues: Issue[] = []
  if (policy !== undefined && orphanDependents !== undefined) {
    const detail = 'orphanDependents and deletionPropagation cannot be both set'
    issues.push(issue.createInvalidIssue(['propagationPolicy'], policy, detail))
  }
  const policies = ['Foreground', 'Background', 'Orphan']
  if (policy !== undefined && !policies.includes(policy)) {
    issues.push(issue.createNotSupportedIssue(['propagationPolicy'], policy, [...policies, 'nil']))
  }
  assertValidOptions('DeleteOptions', [...issues, ...validateDryRun(dryRun)])
  return {
    dryRun: dryRun.length > 0,
    propagationPolicy: orphanDependents === undefined ? policy : orphanDependents ? 'Orphan' : 'Background',
    gracePeriodSeconds: rawOptions.gracePeriodSeconds ?? undefined,
    preconditions: rawOptions.preconditions ?? {},
    orphanDependents,
  }
}

export function parseListOptions(query: URLSearchParams, isWatch: boolean): ListParameters {
  const options: ListParameters = {
    resourceVersion: query.get('resourceVersion') ?? '',
    resourceVersionMatch: query.get('resourceVersionMatch') ?? '',
    continue: query.get('continue') ?? '',
    limit: parseIntegerParameter(query, 'limit') ?? 0,
    timeoutSeconds: parseIntegerParameter(query, 'timeoutSeconds') ?? 0,
    allowWatchBookmarks: isFlagSet(query, 'allowWatchBookmarks'),
    sendInitialEvents: parseOptionalFlag(query, 'sendInitialEvents'),
  }
  assertValidOptions('ListOptions', isWatch ? validateWatchOptions(options) : validateListOptions(options))
  return options
}

const MATCH = 'resourceVersionMatch'

function forbidMatchIf(condition: boolean, detail: string): Issue[] {
  return condition ? [issue.createForbiddenIssue([MATCH], detail)] : []
}

function validateListOptions({ resourceVersion, [MATCH]: match, ...options }: ListParameters): Issue[] {
  const issues = match
    ? [
        ...forbidMatchIf(!resourceVersion, `${MATCH} is forbidden unless resourceVersion is provided`),
        ...forbidMatchIf(options.continue !== '', `${MATCH} is forbidden when continue is provided`),
        ...validateEnum(MATCH, match, ['Exact', 'NotOlderThan', '']),
        ...forbidMatchIf(
          match === 'Exact' && resourceVersion === '0',
          `${MATCH} "exact" is forbidden for resourceVersion "0"`,
        ),
      ]
    : []
  if (options.sendInitialEvents === undefined) return issues
  return [...issues, issue.createForbiddenIssue(['sendInitialEvents'], 'sendInitialEvents is forbidden for list')]
}

function validateWatchOptions({ [MATCH]: match, sendInitialEvents, continue: token }: ListParameters): Issue[] {
  const hasSendInitialEvents = sendInitialEvents !== undefined
  if (!match && !hasSendInitialEvents) return []
  return [
    ...forbidMatchIf(
      hasSendInitialEvents && match !== 'NotOlderThan',
      `sendInitialEvents requires setting ${MATCH} to NotOlderThan`,
    ),
    ...forbidMatchIf(!hasSendInitialEvents, `${MATCH} is forbidden for watch unless sendInitialEvents is provided`),
    ...(match ? validateEnum(MATCH, match, ['NotOlderThan']) : []),
    ...forbidMatchIf(match !== '' && token !== '', `${MATCH} is forbidden when continue is provided`),
  ]
}

/** Parses the `resourceVersion` parameter of a get or a list. */
export function parseReadRevision(version: string): number {
  return parseResourceVersion(version, (detail) =>
    createBadRequestError(`invalid resource version: resourceVersion: Invalid value: "${version}": ${detail}`),
  )
}
