// Starts a server and an informer, prints the server's URLs, and never stops the server. The informer stops when stdin
// closes.
import { once } from 'node:events'
import { startServer } from '@crdkit/testing'
import { CRDS, createWidgetClient } from './kinds.ts'

const { cluster, url, etcdUrl, kubeconfig } = await startServer({ crds: CRDS })
const controller = new AbortController()
await createWidgetClient(cluster).informer({ signal: controller.signal }).start()
console.log(JSON.stringify({ url, etcdUrl, kubeconfig }))

await once(process.stdin.resume(), 'end')
controller.abort()
