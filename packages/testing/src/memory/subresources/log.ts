// `pods/log`: the checks of kube-apiserver, and the output of a kubelet.
import { createBadRequestError, createInvalidError } from '@crdkit/apiserver/internal'
import type { Issue, JsonObject } from '@crdkit/runtime'
import { createForbiddenIssue, createInvalidIssue, getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import type { EventStream, HttpResponse } from '../protocol/http.ts'
import { isFlagSet, parseIntegerParameter } from '../protocol/options.ts'
import type { LogLine } from '../store/pod-logs.ts'
import { findStored, requireStored, type VerbCall } from '../verbs/call.ts'

interface LogParameters {
  readonly tailLines: number | undefined
  readonly limitBytes: number
  /** In milliseconds. Earlier lines are skipped. */
  readonly startTime: number
  readonly timestamps: boolean
}

export async function handleLog(call: VerbCall): Promise<HttpResponse> {
  const { state, route } = call
  const parameters = parseLogOptions(call)
  const pod = requireStored(call)
  const container = selectContainer(pod, route.query.get('container') ?? '')
  const previous = isFlagSet(route.query, 'previous')
  const findLines = (): readonly LogLine[] | undefined => state.logs.find(pod, { container, previous })
  if (!findLines() && !getValueAtPath(pod, 'spec.nodeName')) return { code: 204, headers: {}, body: '' }
  if (!findLines() && previous)
    throw createBadRequestError(`previous terminated container "${container}" in pod "${route.name}" not found`)

  const isFollowed = isFlagSet(route.query, 'follow') && !previous
  const isOpen = (): boolean => isFollowed && isRunning(findStored(call), pod, container)
  return { code: 200, headers: { 'content-type': 'text/plain' }, body: streamLog(call, findLines, isOpen, parameters) }
}

function parseLogOptions({ route: { query, name }, state }: VerbCall): LogParameters {
  const [tailLines, limitBytes, sinceSeconds] = ['tailLines', 'limitBytes', 'sinceSeconds'].map((parameter) =>
    parseIntegerParameter(query, parameter),
  )
  const sinceTime = query.get('sinceTime')
  if (sinceTime && Number.isNaN(Date.parse(sinceTime)))
    throw createBadRequestError(`sinceTime must be in RFC 3339, not ${JSON.stringify(sinceTime)}`)
  const checkMinimum = (parameter: string, value: number | undefined, minimum: number): Issue[] =>
    value !== undefined && value < minimum
      ? [createInvalidIssue([parameter], value, `must be greater than ${minimum > 0 ? '0' : 'or equal to 0'}`)]
      : []
  const issues = [
    ...checkMinimum('tailLines', tailLines, 0),
    ...checkMinimum('limitBytes', limitBytes, 1),
    ...(sinceTime && sinceSeconds !== undefined
      ? [{ ...createForbiddenIssue([], 'at most one of `sinceTime` or `sinceSeconds` may be specified'), field: '[]' }]
      : checkMinimum('sinceSeconds', sinceSeconds, 1)),
  ]
  if (issues.length > 0) throw createInvalidError({ name, group: '', kind: 'PodLogOptions' }, issues)
  const startTime = sinceTime ? Date.parse(sinceTime) : state.now() - (sinceSeconds ?? Infinity) * 1000
  return { tailLines, limitBytes: limitBytes ?? Infinity, startTime, timestamps: isFlagSet(query, 'timestamps') }
}

function listItems(pod: ResourceJson, ...paths: string[]): JsonObject[] {
  return paths.flatMap((path) => (getValueAtPath(pod, path) ?? []) as JsonObject[])
}

/** Returns `requested`, or the name of the only container of `pod`. */
function selectContainer(pod: ResourceJson, requested: string): string {
  const [first, ...others] = listItems(pod, 'spec.containers')
  if (!requested && others.length === 0) return `${first?.name}`
  const names = listItems(pod, 'spec.initContainers', 'spec.containers', 'spec.ephemeralContainers').map(
    ({ name }) => name,
  )
  if (names.includes(requested)) return requested
  throw createBadRequestError(
    requested
      ? `container ${requested} is not valid for pod ${pod.metadata.name}`
      : `a container name must be specified for pod ${pod.metadata.name}, choose one of: [${names.join(' ')}]`,
  )
}

/** Returns true if `current` is still `pod`, and its status does not say that `container` has stopped. */
function isRunning(current: ResourceJson | undefined, pod: ResourceJson, container: string): boolean {
  if (!current || current.metadata.uid !== pod.metadata.uid) return false
  if (['Succeeded', 'Failed'].includes(`${getValueAtPath(current, 'status.phase')}`)) return false
  return !listItems(current, 'status.initContainerStatuses', 'status.containerStatuses').some(
    (status) => status.name === container && getValueAtPath(status, 'state.terminated'),
  )
}

/** Returns a stream of the current lines, and of those that are added while `isOpen` returns true. */
function streamLog(
  { state: { logs } }: VerbCall,
  findLines: () => readonly LogLine[] | undefined,
  isOpen: () => boolean,
  { tailLines = Infinity, limitBytes, startTime, timestamps }: LogParameters,
): EventStream {
  const { resetSignal } = logs
  let lines = findLines() ?? []
  let index = Math.max(0, lines.length - tailLines)
  let remainingBytes = limitBytes
  let isClosed = false
  let wakeReader = (): void => {}

  function readNewLines(): string {
    const currentLines = findLines() ?? lines
    const newLines = currentLines.slice(currentLines === lines ? index : 0).filter(({ time }) => time >= startTime)
    lines = currentLines
    index = lines.length
    const text = newLines.map(({ time, text }) => (timestamps ? formatLogTime(time) : '') + text).join('')
    const bytes = Buffer.from(text).subarray(0, remainingBytes)
    remainingBytes -= bytes.length
    return bytes.toString()
  }

  return {
    resetSignal,
    close() {
      isClosed = true
      wakeReader()
    },
    async *[Symbol.asyncIterator]() {
      while (!isClosed && !resetSignal.aborted) {
        const text = readNewLines()
        if (text) yield text
        else if (remainingBytes === 0 || !isOpen()) return
        else {
          const { promise, resolve } = Promise.withResolvers<void>()
          wakeReader = resolve
          logs.listeners.add(resolve)
          await promise
          logs.listeners.delete(resolve)
        }
      }
    },
  }
}

/** Returns the prefix of a line: RFC 3339 with nanoseconds, and a space. */
function formatLogTime(time: number): string {
  return new Date(time).toISOString().replace('Z', '000000Z ')
}
