// The first stage of a write: decoding its objects. The server responds to a failure here with a 400.
// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/customresource_handler.go, and for
// the namespace those of k8s.io/apiserver's pkg/registry/rest/meta.go.
import { decodeValue } from '../decode/index.ts'
import type { Decoded } from '../decode/state.ts'
import { createUnknownFieldIssues } from '../decode/unknown-fields.ts'
import { createBadRequestIssue } from '../issues/builders.ts'
import { isObject } from '../json/values.ts'
import { SerializationError } from '../json/wire.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { Issue } from '../model/issue.ts'
import type { InlineValidator } from '../schema/inline-validator.ts'
import { getSchemaPlan } from '../schema/plan.ts'
import type { IssueCollector, ResourceJson } from './request.ts'
import type { Strategy } from './strategy.ts'

/** The result of decoding a whole resource. */
export interface DecodedResource extends Decoded {
  value: ResourceJson
}

/** How the body of a request is decoded. */
export interface BodyOptions {
  /** Whether a field that is not in the schema is an issue, or is pruned with a warning. */
  readonly unknownFields: 'error' | 'warn'
  readonly inlineValidator?: InlineValidator | undefined
}

const UNTYPED_NODE: SchemaNode = { preserveUnknownFields: true }

/**
 * Decodes the request body `input`. On failure, adds issues to `collector` and returns undefined.
 * An unknown field does not stop the write here, so that the issues of the later stages are collected too.
 */
export function decodeBody(
  strategy: Strategy,
  input: unknown,
  { unknownFields, inlineValidator }: BodyOptions,
  collector: IssueCollector,
): DecodedResource | undefined {
  let body = decodeResource(strategy, input, inlineValidator)
  if (!Array.isArray(body) && body.value.kind !== strategy.kind) {
    // Server quirk: an object of another kind goes on to validation, neither pruned nor defaulted.
    body = decodeResource({ isNamespaced: strategy.isNamespaced, decode: decodeWithoutSchema }, input)
  }
  if (Array.isArray(body)) return collector.reject('request', body)
  const decodeIssues = body.malformed.length > 0 ? body.malformed : checkTypeFields(strategy, body.value)
  if (decodeIssues.length > 0) return collector.reject('request', decodeIssues)

  if (body.unknownFields.length > 0) {
    const issues = createUnknownFieldIssues(body.unknownFields)
    if (unknownFields === 'error') collector.reject('unknownField', issues)
    else collector.warn(issues.map(({ message }) => message))
  }
  return body
}

/** Decodes `input` as the server reads an object from storage: pruned fields are not reported. */
export function decodeStored(
  strategy: Strategy,
  input: unknown,
  collector: IssueCollector,
  inlineValidator?: InlineValidator,
): ResourceJson | undefined {
  const stored = decodeResource(strategy, input, inlineValidator)
  if (Array.isArray(stored)) {
    const issues = stored.map((issue) => createBadRequestIssue(issue, `in the old object: ${issue.message}`))
    return collector.reject('request', issues)
  }
  // The server returns a stored object in the API version of the request.
  stored.value.apiVersion = strategy.apiVersion
  stored.value.kind = strategy.kind
  return stored.value
}

function decodeResource(
  strategy: Pick<Strategy, 'decode' | 'isNamespaced'>,
  input: unknown,
  inlineValidator?: InlineValidator,
): DecodedResource | Issue[] {
  try {
    const decoded = strategy.decode(input, inlineValidator)
    if (!isObject(decoded.value))
      return [createBadRequestIssue([], 'expected an object with apiVersion, kind and metadata')]
    decoded.value.metadata ??= {}
    const { metadata } = decoded.value as ResourceJson
    // Server quirk: the namespace of a cluster-scoped object is silently dropped.
    if (!strategy.isNamespaced && metadata.namespace) delete metadata.namespace
    return decoded as DecodedResource
  } catch (error) {
    if (error instanceof SerializationError) return [createBadRequestIssue(error.path, error.message)]
    throw error
  }
}

function decodeWithoutSchema(input: unknown): Decoded {
  return decodeValue(getSchemaPlan(UNTYPED_NODE), input, { prune: true, defaults: false, isResource: true })
}

function checkTypeFields(strategy: Strategy, { apiVersion = '', kind }: ResourceJson): Issue[] {
  if (!kind) return [createBadRequestIssue(['kind'], `Object 'Kind' is missing (must be ${strategy.kind})`)]
  if (apiVersion === strategy.apiVersion) return []
  const expected = `the expected API version (${strategy.apiVersion})`
  return [
    createBadRequestIssue(['apiVersion'], `the API version in the data (${apiVersion}) does not match ${expected}`),
  ]
}
