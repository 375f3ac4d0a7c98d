import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { build } from 'esbuild'
import { chromium } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { createProjectWithPackages, root, runProgram, tarballs } from './project.ts'

const PAGE = '<!doctype html><title>crdkit</title><script type="module" src="/main.js"></script>'

const PROGRAM = `
  import { validateCluster } from '@crdkit/kubeblocks'

  const cluster = (spec) => ({
    apiVersion: 'apps.kubeblocks.io/v1alpha1', kind: 'Cluster', metadata: { name: 'orders' },
    spec: { clusterDefinitionRef: 'postgresql', terminationPolicy: 'Delete', ...spec },
  })
  const fields = (result) => (result.ok ? [] : result.issues.map(({ field }) => field))
  let evalIsForbidden = false
  try { new Function('') } catch { evalIsForbidden = true }

  document.body.innerHTML = '<output></output>'
  document.querySelector('output').textContent = JSON.stringify({
    evalIsForbidden,
    valid: fields(validateCluster(cluster({}))),
    pattern: fields(validateCluster(cluster({ resources: { memory: 'lots' } }))),
    rule: fields(validateCluster(cluster({ clusterDefinitionRef: 'mysql' }), { old: cluster({}) })),
  })`

it('validates in Chromium under a policy that forbids eval', async () => {
  const project = await createProjectWithPackages(
    tarballs.filter((path) => /crdkit-(kubeblocks|runtime|cel|client)-/.test(path)),
  )
  const stdin = { contents: PROGRAM, resolveDir: project }
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false })

  const server = createServer(({ url }, response) => {
    const [type, body] = url === '/main.js' ? ['text/javascript', outputFiles[0]!.text] : ['text/html', PAGE]
    response.writeHead(200, { 'content-type': type, 'content-security-policy': "default-src 'self'" }).end(body)
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')

  const executablePath = (await runProgram(root, 'which', [process.env.CHROMIUM ?? 'chromium'])).trim()
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] })
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)

  expect(JSON.parse((await page.textContent('output'))!)).toEqual({
    evalIsForbidden: true,
    valid: [],
    pattern: ['spec.resources.memory'],
    rule: ['spec.clusterDefinitionRef'],
  })
})
