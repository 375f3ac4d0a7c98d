import { accessSync, constants } from 'node:fs'
import { delimiter, resolve } from 'node:path'

/** The paths of the two server binaries. */
export interface Programs {
  etcd: string
  kubeApiserver: string
}

/** The error message for missing server binaries, with installation instructions. */
export const INSTALL_ADVICE: string =
  'etcd and kube-apiserver were not found in KUBEBUILDER_ASSETS or on PATH. Install them, for example with ' +
  '`micromamba create -y -p DIR -c conda-forge kubernetes-server=1.34 etcd`, and set KUBEBUILDER_ASSETS=DIR/bin.'

/**
 * Searches `KUBEBUILDER_ASSETS`, as envtest does, and then `PATH`. Returns `undefined` unless it finds both binaries.
 */
export function findPrograms(): Programs | undefined {
  const etcd = findBinary('etcd')
  const kubeApiserver = findBinary('kube-apiserver')
  return etcd && kubeApiserver ? { etcd, kubeApiserver } : undefined
}

/** Warns if `KUBEBUILDER_ASSETS` lacks a binary, since the one on `PATH` may be of another version. */
export function warnAboutMissingAssets(): void {
  const { KUBEBUILDER_ASSETS: assets } = process.env
  if (!assets) return
  for (const name of ['etcd', 'kube-apiserver'].filter((binary) => !findInDirectories([assets], binary))) {
    const fallbackPath = findBinary(name)
    console.warn(
      `Warning: KUBEBUILDER_ASSETS (${assets}) has no ${name}${fallbackPath ? `, so ${fallbackPath} is used` : ''}`,
    )
  }
}

function findBinary(name: string): string | undefined {
  const { KUBEBUILDER_ASSETS = '', PATH = '' } = process.env
  return findInDirectories([KUBEBUILDER_ASSETS, ...PATH.split(delimiter)], name)
}

function findInDirectories(directories: string[], name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  return directories
    .filter((directory) => directory !== '')
    .map((directory) => resolve(directory, file))
    .find(isExecutable)
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return true
  } catch {
    return false
  }
}
