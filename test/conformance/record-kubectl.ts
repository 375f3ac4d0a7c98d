// Records how a real kubectl parses a file.
import { spawnSync } from 'node:child_process'
import { encodeText, type Text } from './cases.ts'

/** The kind of the recorded texts. kubectl reads only kinds that its server knows. */
export const NOTE_CRD: object = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'notes.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Cluster',
    names: { kind: 'Note', plural: 'notes' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
}

/** Returns `text` with the result of running `kubectl` on it. `flags` select the server and the cache directory. */
export function recordText(kubectl: string, flags: string[], text: Text): Text {
  const args = [...flags, 'create', '--dry-run=client', '--validate=false', '--output=json', '--filename=-']
  const { status, stdout, stderr, error } = spawnSync(kubectl, args, { input: encodeText(text), encoding: 'utf8' })
  if (error) throw error
  if (status !== 0 && !stderr.includes('no objects passed')) return { ...text, answer: { error: stderr.trim() } }
  // It prints one indented object after the other.
  return { ...text, answer: { documents: JSON.parse(`[${stdout.replaceAll('\n}\n{', '},{')}]`) } }
}
