import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { getErrorMessage } from '@crdkit/runtime/internal'
import { decodeKubeconfig, type Kubeconfig } from './decode.ts'

const ENCODING_BY_BOM: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' }

/** Returns the files in `KUBECONFIG` that exist, or else `~/.kube/config` if it does. */
export function findKubeconfigFiles(): string[] {
  const files = process.env.KUBECONFIG ? process.env.KUBECONFIG.split(delimiter) : [join(homedir(), '.kube', 'config')]
  return files.filter((file) => existsSync(file))
}

/**
 * Merges `files` as kubectl does: the first file to name an entry, or a current context, wins.
 * Returns `undefined` if no file has any content.
 */
export async function readKubeconfig(files: string[]): Promise<Kubeconfig | undefined> {
  const parts = (await Promise.all(files.map(readKubeconfigFile))).filter((part) => Object.keys(part).length > 0)
  if (parts.length === 0) return undefined
  return {
    'current-context': parts.map((part) => part['current-context']).find(Boolean),
    contexts: mergeEntries(parts.map((part) => part.contexts)),
    clusters: mergeEntries(parts.map((part) => part.clusters)),
    users: mergeEntries(parts.map((part) => part.users)),
  }
}

function mergeEntries<Entry>(maps: (Map<string, Entry> | undefined)[]): Map<string, Entry> {
  return new Map(maps.toReversed().flatMap((map) => [...(map ?? [])]))
}

async function readKubeconfigFile(file: string): Promise<Kubeconfig> {
  // A program in a pod has no kubeconfig, and does not load the YAML parser.
  const { parseYaml } = await import('./yaml.ts')
  try {
    const bytes = await readFile(file)
    const text = new TextDecoder(ENCODING_BY_BOM[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes)
    if (text.includes('\0')) throw new TypeError('it is neither UTF-8 nor UTF-16 with a byte order mark')
    return decodeKubeconfig(parseYaml(text), dirname(resolve(file)))
  } catch (error) {
    throw new Error(`Cannot read the kubeconfig ${file}: ${getErrorMessage(error)}`)
  }
}
