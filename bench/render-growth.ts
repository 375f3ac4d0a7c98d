// Measures how the time of `crdkit validate .` grows with the number of roots, for three layouts of a repository.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dump } from 'js-yaml'
import { CLI, runWithEmptyCache, SCRATCH_DIRECTORY } from './corpus.ts'
import { measureGrowth, measureMilliseconds } from './growth.ts'
import { createConfigMap, createDeployment } from './manifests.ts'
import { type Row, runNode } from './measure.ts'

const ROOT_COUNT = 30
const REPOSITORY_URL = 'https://example.com/shop.git'

type Files = Record<string, object>

function createAppFiles(index: number): Files {
  return {
    [`apps/app-${index}/kustomization.yaml`]: { resources: ['deployment.yaml', 'config-map.yaml'] },
    [`apps/app-${index}/deployment.yaml`]: createDeployment(index),
    [`apps/app-${index}/config-map.yaml`]: createConfigMap(index),
  }
}

/** Each returns the files of one root. */
const LAYOUTS: Record<string, (index: number) => Files> = {
  'Overlays of one base': (index) => ({
    ...createAppFiles(0),
    [`overlays/${index}/kustomization.yaml`]: { resources: ['../../apps/app-0'], namespace: `team-${index}` },
  }),
  'Flux Kustomizations': (index) => ({
    ...createAppFiles(index),
    [`cluster/app-${index}.yaml`]: {
      apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
      kind: 'Kustomization',
      metadata: { name: `app-${index}`, namespace: 'flux-system' },
      spec: {
        path: `apps/app-${index}`,
        sourceRef: { kind: 'GitRepository', name: 'flux-system' },
        dependsOn: index > 0 ? [{ name: `app-${index - 1}` }] : [],
        postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] },
      },
    },
  }),
  'Argo CD Applications': (index) => ({
    ...createAppFiles(index),
    [`cluster/app-${index}.yaml`]: {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
      metadata: { name: `app-${index}`, namespace: 'argocd' },
      spec: { source: { repoURL: REPOSITORY_URL, path: `apps/app-${index}` }, destination: { name: 'in-cluster' } },
    },
  }),
}

function writeRepository(directory: string, rootCount: number, createFiles: (index: number) => Files): void {
  mkdirSync(join(directory, '.git'), { recursive: true })
  for (let index = 0; index < rootCount; index++) {
    for (const [path, document] of Object.entries(createFiles(index))) {
      mkdirSync(dirname(join(directory, path)), { recursive: true })
      writeFileSync(join(directory, path), dump(document, { noRefs: true }))
    }
  }
}

export async function benchmarkRenderGrowth(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [layout, createFiles] of Object.entries(LAYOUTS)) {
    function measureRun(rootCount: number): Promise<number> {
      const directory = join(SCRATCH_DIRECTORY, 'roots', layout, String(rootCount))
      if (!existsSync(directory)) writeRepository(directory, rootCount, createFiles)
      const args = [CLI, 'validate', '.', '--skip', '*.fluxcd.io,argoproj.io']
      return measureMilliseconds(() => {
        const summary = runWithEmptyCache(() => runNode(args, directory))
        if (!summary.includes(`${rootCount} roots rendered`)) throw new Error(`Unexpected summary: ${summary}`)
      })
    }
    rows.push(await measureGrowth(`${layout}, cold cache`, ROOT_COUNT, measureRun))
  }
  return rows
}
