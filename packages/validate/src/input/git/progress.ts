// Reports all of a run's concurrent downloads as one activity.
import type { InputContext } from '../context.ts'
import type { GitRemote } from './address.ts'

const INTERVAL_MS = 100

/** Includes `remote` in the progress of `context`, until the result is disposed. */
export function trackDownload(context: InputContext, remote: GitRemote): Disposable {
  const downloads = context.cache.memoize('downloads', context, [], () => new Set<{ name: string }>())
  const download = { name: remote.name.replace(/^.*\/(?=.)|\.git$/g, '') }
  downloads.add(download)
  const reportProgress = (): void =>
    context.reportProgress(`Fetching ${[...new Set(downloads.values().map(({ name }) => name))].join(', ')}`)
  reportProgress()
  // A terminal drops a report that closely follows another.
  const timer = setInterval(reportProgress, INTERVAL_MS)
  return {
    [Symbol.dispose]() {
      clearInterval(timer)
      downloads.delete(download)
    },
  }
}
