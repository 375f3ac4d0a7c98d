// A kubeconfig exec plugin. It logs each run to runs.jsonl and behaves as response.json specifies. Both files are in
// PLUGIN_DIRECTORY.
import { spawn } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

const { PLUGIN_DIRECTORY, KUBERNETES_EXEC_INFO = 'null' } = process.env
const response = JSON.parse(readFileSync(join(PLUGIN_DIRECTORY, 'response.json'), 'utf8'))
const { status, stdout, stderr, waitsFor, childKeeps } = response

const run = { pid: process.pid, request: JSON.parse(KUBERNETES_EXEC_INFO) }
if (childKeeps) {
  const stdio = ['stdin', 'stdout', 'stderr'].map((name) => (childKeeps.includes(name) ? 'inherit' : 'ignore'))
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 200_000)'], { stdio })
  child.unref()
  run.childPid = child.pid
}
appendFileSync(join(PLUGIN_DIRECTORY, 'runs.jsonl'), `${JSON.stringify(run)}\n`)

while (waitsFor && !existsSync(join(PLUGIN_DIRECTORY, waitsFor))) await setTimeout(20)
if (stderr) {
  console.error(stderr)
  process.exitCode = 3
} else {
  console.log(
    stdout ?? JSON.stringify({ apiVersion: 'client.authentication.k8s.io/v1', kind: 'ExecCredential', status }),
  )
}
