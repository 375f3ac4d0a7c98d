const SIGNALS = ['SIGTERM', 'SIGINT'] as const

/** Calls `work` with a signal that SIGTERM or SIGINT aborts. A second process signal exits at once. */
export async function runWithProcessSignals(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController()
  const onSignal = (): void => (controller.signal.aborted ? process.exit(1) : controller.abort())
  for (const name of SIGNALS) process.on(name, onSignal)
  try {
    await work(controller.signal)
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal)
  }
}
