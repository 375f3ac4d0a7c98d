// An operator that runs Jobs on a schedule, written against generated types with no cast and no `permissions`.
import { join } from 'node:path'
import { createJobClient } from '@crdkit/kubernetes/batch/v1'
import { manifestsOf } from '@crdkit/operator/manifests'
import { hooksOf, startOperator } from '@crdkit/operator/testing'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { startMemoryServer } from '@crdkit/testing'
import { defineCrd, k8s, s } from 'crdkit/define'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { createGeneratedProject, getCompileErrors, importGeneratedModule } from '../generated/compiler.ts'

const HOUR_MS = 3_600_000

const crd = defineCrd({
  group: 'example.com',
  kind: 'Schedule',
  plural: 'schedules',
  scope: 'Namespaced',
  versions: {
    v1: {
      spec: s.object({
        schedule: s.string({ description: 'An interval, such as "@every 60m".' }),
        startingDeadlineSeconds: s.integer({ format: 'int32', minimum: 0 }).optional(),
        concurrencyPolicy: s.enum(['Allow', 'Forbid', 'Replace']).optional(),
        suspend: s.boolean().optional(),
        successfulJobsHistoryLimit: s.integer({ format: 'int32', minimum: 0 }).optional(),
        failedJobsHistoryLimit: s.integer({ format: 'int32', minimum: 0 }).optional(),
        jobTemplate: k8s.jobTemplateSpec(),
      }),
      status: s.object({
        active: s.array(k8s.objectReference()).optional(),
        lastScheduleTime: k8s.time().optional(),
        conditions: k8s.conditions(),
      }),
    },
  },
})

const OPERATOR = `
import { type Connection, isConditionTrue } from '@crdkit/client'
import { type Job, JobKind } from '@crdkit/kubernetes/batch/v1'
import { createOperator, jsonLogger, type OperatorOptions, TerminalError } from '@crdkit/operator'
import { ScheduleKind } from './example.com/v1/index.ts'

const SCHEDULED_TIME_ANNOTATION = 'example.com/scheduled-at'
const MAX_MISSED_RUNS = 100

const parsePeriodMs = (schedule: string) => Number(/^@every ([1-9][0-9]*)m$/.exec(schedule)?.[1]) * 60_000
const getScheduledTime = (job: Job) => job.metadata.annotations?.[SCHEDULED_TIME_ANNOTATION] ?? ''

export function createScheduleOperator(connection: Connection, overrides: Partial<OperatorOptions> = {}) {
  const operator = createOperator(connection, { name: 'schedules', logger: jsonLogger('silent'), ...overrides })

  operator.mutate(ScheduleKind, ({ spec }) => {
    if (!spec) return
    spec.concurrencyPolicy ??= 'Allow'
    spec.suspend ??= false
    spec.successfulJobsHistoryLimit ??= 3
    spec.failedJobsHistoryLimit ??= 1
  })

  operator.validate(ScheduleKind, ({ metadata: { name = '' }, spec }, { deny }) => {
    // A Job's name has at most 63 characters, including a suffix of 11.
    if (name.length > 52) deny('must have at most 52 characters', 'metadata.name')
    if (Number.isNaN(parsePeriodMs(spec.schedule))) deny('must be an interval, such as "@every 60m"', 'spec.schedule')
  })

  operator.control(ScheduleKind, {
    owns: [{ kind: JobKind, delete: true }],
    async reconcile({ metadata, spec, status: storedStatus }, context) {
      const jobs = context.children(JobKind).sort((a, b) => getScheduledTime(b).localeCompare(getScheduledTime(a)))
      const { active = [], Complete = [], Failed = [] } = Object.groupBy(
        jobs,
        (job) => ['Complete', 'Failed'].find((type) => isConditionTrue(job, type)) ?? 'active',
      )
      const lastScheduleTime = [...jobs.map(getScheduledTime), storedStatus?.lastScheduleTime ?? ''].sort().at(-1)
      const status = {
        active: active.map(({ apiVersion, kind, metadata: { name, uid } }) => ({ apiVersion, kind, name, uid })),
        ...(lastScheduleTime && { lastScheduleTime }),
      }
      await context.setStatus(status)

      const expiredJobs = [
        ...Complete.slice(spec.successfulJobsHistoryLimit ?? Infinity),
        ...Failed.slice(spec.failedJobsHistoryLimit ?? Infinity),
      ]
      for (const job of expiredJobs) await context.delete(JobKind, job)
      context.setCondition({ type: 'Ready', status: 'True', reason: spec.suspend ? 'Suspended' : 'Scheduled' })
      if (spec.suspend) return {}

      const periodMs = parsePeriodMs(spec.schedule)
      const now = context.now().getTime()
      const lastTime = Date.parse(lastScheduleTime || metadata.creationTimestamp)
      const dueTime = now - ((now - lastTime) % periodMs)
      const requeueAfterMs = dueTime + periodMs - now
      const earliestTime = Math.max(lastTime, now - (spec.startingDeadlineSeconds ?? Infinity) * 1000)
      if ((now - earliestTime) / periodMs > MAX_MISSED_RUNS)
        throw new TerminalError('Too many missed runs: set spec.startingDeadlineSeconds')
      const isForbidden = spec.concurrencyPolicy === 'Forbid' && active.length > 0
      if (dueTime <= earliestTime || isForbidden) return { requeueAfterMs }

      if (spec.concurrencyPolicy === 'Replace') for (const job of active) await context.delete(JobKind, job)
      const template = spec.jobTemplate
      if (!template.spec) throw new TerminalError('spec.jobTemplate.spec is required')
      const annotations = { ...template.metadata?.annotations, [SCHEDULED_TIME_ANNOTATION]: new Date(dueTime).toISOString() }
      await context.create({
        apiVersion: 'batch/v1',
        kind: 'Job',
        metadata: { ...template.metadata, name: metadata.name + '-' + dueTime / 1000, annotations },
        spec: template.spec,
      })
      return { requeueAfterMs: 0 }
    },
  })
  return operator
}`

const jobTemplate = {
  metadata: { labels: { team: 'a' } },
  spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'a', image: 'a' }] } } },
}

let directory: string
let modules: any

beforeAll(async () => {
  directory = createGeneratedProject([parseCrdModel(crd)], { 'operator.ts': OPERATOR })
  modules = { ...(await import(join(directory, 'operator.ts'))), ...(await importGeneratedModule(directory)) }
})

function createSchedule(name: string, spec: object) {
  return {
    apiVersion: 'example.com/v1',
    kind: 'Schedule',
    metadata: { name },
    spec: { schedule: '@every 60m', jobTemplate, ...spec },
  }
}

/** Starts the operator with its webhooks, and creates the hourly Schedule `a` with the fields of `spec`. */
async function startSchedule(spec: object = {}) {
  const server = await startMemoryServer({ kinds: [modules.ScheduleKind] })
  const operator = modules.createScheduleOperator(server.cluster)
  for (const hook of hooksOf(operator)) server.addHook(hook)
  const running = await startOperator(operator)
  onTestFinished(() => running.stop().finally(() => server.stop()))
  const [schedules, jobs] = [modules.createScheduleClient(server.cluster), createJobClient(server.cluster)]
  const { creationTimestamp } = (await schedules.create(createSchedule('a', spec))).metadata
  const toHour = (time: string) => (Date.parse(time) - Date.parse(creationTimestamp)) / HOUR_MS
  return {
    schedules,
    jobs,
    toHour,
    /** Patches the spec, advances the clock, and returns the scheduled hour of each Job. */
    async advanceHours(hourCount: number, patch = {}) {
      await schedules.patch('a', { spec: patch })
      await running.advanceClock(hourCount * HOUR_MS)
      return (await jobs.list()).items.map(({ metadata }) => toHour(metadata.annotations!['example.com/scheduled-at']!))
    },
    async finishActiveJobs(type: 'Complete' | 'Failed') {
      const conditions = [type === 'Failed' ? 'FailureTarget' : 'SuccessCriteriaMet', type].map((type) => ({
        type,
        status: 'True',
      }))
      const times = { startTime: creationTimestamp, ...(type === 'Complete' && { completionTime: creationTimestamp }) }
      for (const { name } of (await schedules.get('a')).status.active)
        await jobs.patchStatus(name, { status: { conditions, ...times } })
      await running.waitUntilIdle()
    },
  }
}

it('compiles with no cast, and derives its permissions', () => {
  expect(getCompileErrors(directory)).toEqual([])
  expect(OPERATOR).not.toMatch(/\b(as|any|permissions)\b(?! ")|@ts-|\w!/)
  const defineOperator = (connection: any) => modules.createScheduleOperator(connection, { webhooks: { port: 9443 } })
  const [, role]: any[] = manifestsOf(defineOperator, { namespace: 'default', image: 'a', certificate: 'cert-manager' })
  const verbs = ['create', 'delete', 'get', 'list', 'patch', 'watch']
  expect(role.rules).toContainEqual({ apiGroups: ['batch'], resources: ['jobs'], verbs })
})

it('defaults and validates in its webhooks', async () => {
  const { schedules } = await startSchedule()
  expect((await schedules.get('a')).spec).toMatchObject({
    concurrencyPolicy: 'Allow',
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  })
  await expect(schedules.create(createSchedule('a'.repeat(53), { schedule: 'daily' }))).rejects.toMatchObject({
    causes: [{ field: 'metadata.name' }, { field: 'spec.schedule' }],
  })
  await expect(schedules.patch('a', { spec: { schedule: 'daily' } })).rejects.toThrow('must be an interval')
})

it('creates Jobs from the template, and reports them in its status', async () => {
  const { schedules, jobs, toHour, advanceHours, finishActiveJobs } = await startSchedule()
  expect(await advanceHours(2.5)).toEqual([1, 2])
  const { items } = await jobs.list()
  expect(items).toMatchObject([jobTemplate, jobTemplate])
  const { status } = await schedules.get('a')
  expect(status.active).toMatchObject(items.toReversed().map(({ metadata: { name, uid } }) => ({ name, uid })))
  expect(toHour(status.lastScheduleTime)).toBe(2)
  await finishActiveJobs('Complete')
  expect((await schedules.get('a')).status.active).toEqual([])
})

it.each([
  ['Allow', [1, 2, 3]],
  ['Forbid', [1]],
  ['Replace', [3]],
])('follows the concurrency policy %s', async (concurrencyPolicy, expectedHours) => {
  const { advanceHours } = await startSchedule({ concurrencyPolicy })
  expect(await advanceHours(3.5)).toEqual(expectedHours)
})

it('keeps the newest Jobs of each result, and repeats no run whose Job was deleted', async () => {
  const { advanceHours, finishActiveJobs } = await startSchedule({ successfulJobsHistoryLimit: 2 })
  await advanceHours(3.5)
  await finishActiveJobs('Complete')
  await advanceHours(2)
  await finishActiveJobs('Failed')
  expect(await advanceHours(0)).toEqual([2, 3, 5])
  expect(await advanceHours(0, { successfulJobsHistoryLimit: 0, failedJobsHistoryLimit: 0 })).toEqual([])
})

it('starts the last missed run after a suspension only within the starting deadline', async () => {
  const { advanceHours } = await startSchedule({ suspend: true, startingDeadlineSeconds: 600 })
  expect(await advanceHours(2.5)).toEqual([])
  expect(await advanceHours(0, { suspend: false })).toEqual([])
  expect(await advanceHours(0, { startingDeadlineSeconds: 3000 })).toEqual([2])
})

it('reports too many missed runs in a condition', async () => {
  const { schedules, advanceHours } = await startSchedule({ suspend: true })
  await advanceHours(101.5)
  expect(await advanceHours(0, { suspend: false })).toEqual([])
  expect((await schedules.get('a')).status.conditions).toMatchObject([
    { status: 'False', message: expect.stringContaining('Too many missed runs') },
  ])
})
