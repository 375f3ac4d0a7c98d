// The metrics of one operator, with controller-runtime's names and labels, so that its dashboards work.
import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from '@prometheus-io/client'

const RECONCILE_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 30, 60]
const QUEUE_BUCKETS = exponentialBuckets(1e-8, 10, 12)

/** The state of a work queue at the time of a scrape. */
export interface QueueLoad {
  changeCount: number
  backlogCount: number
  /** The elapsed time of each running key. */
  runningSeconds: number[]
}

export class Metrics {
  readonly #registry = new Registry()
  readonly #queues = new Map<string, () => QueueLoad>()

  readonly reconciles = this.#createCounter('controller_runtime_reconcile_total', 'Reconciles', [
    'controller',
    'result',
  ])
  readonly errors = this.#createControllerCounter('reconcile_errors_total', 'Reconciles that failed')
  readonly terminalErrors = this.#createControllerCounter(
    'terminal_reconcile_errors_total',
    'Failures that are not retried',
  )
  readonly panics = this.#createControllerCounter('reconcile_panics_total', 'Failures by a TypeError or ReferenceError')
  readonly timeouts = this.#createControllerCounter('reconcile_timeouts_total', 'Reconciles that timed out')
  readonly reconcileTime = this.#createHistogram('controller_runtime_reconcile_time_seconds', 'Time of a reconcile', [
    'controller',
  ])
  readonly maxWorkers = this.#createGauge('controller_runtime_max_concurrent_reconciles', 'Workers', ['controller'])
  readonly #activeWorkers = this.#createGauge('controller_runtime_active_workers', 'Busy workers', ['controller'])

  readonly adds = this.#createCounter('workqueue_adds_total', 'Keys that were queued', ['name', 'controller'])
  readonly retries = this.#createCounter('workqueue_retries_total', 'Keys queued after a failure', [
    'name',
    'controller',
  ])
  readonly queueTime = this.#createQueueHistogram('workqueue_queue_duration_seconds', 'Time a key was queued')
  readonly workTime = this.#createQueueHistogram('workqueue_work_duration_seconds', 'Time to process a key')
  readonly #depth = this.#createGauge('workqueue_depth', 'Queued keys', ['name', 'controller', 'priority'])
  readonly #unfinishedWork = this.#createQueueGauge(
    'workqueue_unfinished_work_seconds',
    'Total age of the running keys',
  )
  readonly #longestRunning = this.#createQueueGauge(
    'workqueue_longest_running_processor_seconds',
    'Age of the oldest running key',
  )

  readonly leadership = this.#createGauge('leader_election_master_status', 'Whether this replica leads', ['name'])
  readonly requests = this.#createCounter('rest_client_requests_total', 'API server requests', [
    'code',
    'method',
    'host',
  ])

  readonly reviews = this.#createCounter('controller_runtime_webhook_requests_total', 'Reviews', ['webhook', 'code'])
  readonly reviewTime = this.#createHistogram('controller_runtime_webhook_latency_seconds', 'Time of a review', [
    'webhook',
  ])
  readonly reviewsInFlight = this.#createGauge('controller_runtime_webhook_requests_in_flight', 'Active reviews', [
    'webhook',
  ])
  readonly certificateReads = this.#createCounter('certwatcher_read_certificate_total', 'Reads of the certificate', [])
  readonly certificateErrors = this.#createCounter('certwatcher_read_certificate_errors_total', 'Reads that failed', [])

  /** Initializes the counters of `controller` to 0, so that a rate over them includes the first failure. */
  addController(controller: string, getLoad: () => QueueLoad): void {
    this.#queues.set(controller, getLoad)
    for (const result of ['success', 'error', 'requeue', 'requeue_after'])
      this.reconciles.inc({ controller, result }, 0)
    for (const counter of [this.errors, this.terminalErrors, this.panics, this.timeouts]) counter.inc({ controller }, 0)
    for (const counter of [this.adds, this.retries]) counter.inc({ name: controller, controller }, 0)
  }

  /** Returns all metrics in Prometheus' text format. */
  formatText(): Promise<string> {
    for (const [controller, getLoad] of this.#queues) {
      const { changeCount, backlogCount, runningSeconds } = getLoad()
      const labels = { name: controller, controller }
      this.#depth.set({ ...labels, priority: 0 }, changeCount)
      this.#depth.set({ ...labels, priority: -100 }, backlogCount)
      this.#activeWorkers.set({ controller }, runningSeconds.length)
      this.#unfinishedWork.set(
        labels,
        runningSeconds.reduce((sum, seconds) => sum + seconds, 0),
      )
      this.#longestRunning.set(labels, Math.max(0, ...runningSeconds))
    }
    return this.#registry.metrics()
  }

  #createCounter(name: string, help: string, labelNames: string[]): Counter<string> {
    return new Counter({ name, help, labelNames, registers: [this.#registry] })
  }

  #createGauge(name: string, help: string, labelNames: string[]): Gauge<string> {
    return new Gauge({ name, help, labelNames, registers: [this.#registry] })
  }

  #createHistogram(name: string, help: string, labelNames: string[], buckets = RECONCILE_BUCKETS): Histogram<string> {
    return new Histogram({ name, help, labelNames, buckets, registers: [this.#registry] })
  }

  #createControllerCounter(name: string, help: string): Counter<string> {
    return this.#createCounter(`controller_runtime_${name}`, help, ['controller'])
  }

  #createQueueGauge(name: string, help: string): Gauge<string> {
    return this.#createGauge(name, help, ['name', 'controller'])
  }

  #createQueueHistogram(name: string, help: string): Histogram<string> {
    return this.#createHistogram(name, help, ['name', 'controller'], QUEUE_BUCKETS)
  }
}
