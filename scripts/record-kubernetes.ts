// Adds the release of the kube-apiserver in KUBEBUILDER_ASSETS to schemas/kubernetes/recorded/, or records it again:
//   node scripts/record-kubernetes.ts
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { printRecording, RECORDED_DIRECTORY, ROOT, readRecording } from './kubernetes/files.ts'
import { addRelease } from './kubernetes/merge.ts'
import { recordRelease } from './kubernetes/record.ts'

const release = await recordRelease()
const files = printRecording(addRelease(readRecording(), release))
rmSync(join(ROOT, RECORDED_DIRECTORY), { recursive: true })
for (const [path, text] of files) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true })
  writeFileSync(join(ROOT, path), text)
}
console.log(`Recorded Kubernetes ${release.version} in ${files.size} files. Now run npm run build.`)
