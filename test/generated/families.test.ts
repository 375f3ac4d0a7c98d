import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTempDirectory, readFiles } from '../support/files.ts'
import { getCompileErrors, ROOT } from './compiler.ts'
import { FAMILIES } from './families.ts'

test.each(Object.keys(FAMILIES))('each title in the CRDs of %s names a type', (family) => {
  const crds = Object.values(readFiles(join(ROOT, 'schemas', family))).join('\n')
  const sources = Object.entries(readFiles(join(ROOT, 'generated', family))).filter(([path]) =>
    /\bv1\w*.\w+\.ts$/.test(path),
  )
  const declared = sources.flatMap(([, text]) => text.match(/(?<=^export (interface|type) )\w+/gm) ?? [])
  const titles = crds.match(/(?<=\btitle: )[A-Z]\w+/g)!
  expect(titles.filter((title) => !declared.includes(title))).toEqual([])
})

test('the pregenerated packages compile, and their types are compatible', () => {
  const directory = createTempDirectory({
    'all.ts': Object.keys(FAMILIES)
      .map((family, index) => `export * as family${index} from '@crdkit/${family}'`)
      .join('\n'),
    'use.ts': `import type { Connection } from '@crdkit/client'
      import { type Cluster, type ClusterList, createClusterClient, createClusterVersionClient } from '@crdkit/kubeblocks'
      import { defaultXStore, isXStore, validateXStore, type XStore } from '@crdkit/polardbx'

      declare const connection: Connection
      declare const value: unknown

      const clusters = createClusterClient(connection, { namespace: 'db' })
      export const list: ClusterList = await clusters.list()
      export const cluster: Cluster = await clusters.update(await clusters.get('db'))
      // @ts-expect-error a cluster-scoped kind has no namespace
      createClusterVersionClient(connection, { namespace: 'db' })

      if (isXStore(value) && value.spec) {
        // @ts-expect-error absent until it is defaulted
        value.spec.engine.length
        defaultXStore(value).spec?.engine.length
        const result = validateXStore(value, { old: value })
        if (result.ok) result.value satisfies XStore
      }`,
  })
  expect(getCompileErrors(directory)).toEqual([])
})
