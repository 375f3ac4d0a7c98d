import { expect, it } from 'vitest'
import { selectServerCommand } from '../../editors/vscode/src/server-command.ts'

const ENVIRONMENT = {
  configuredPath: '',
  workspaceDirectories: ['/src/shop'],
  extensionDirectory: '/extensions/crdkit',
  searchPath: '/src/shop/node_modules/.bin:.::bin:/src/shop-tools:/usr/bin',
}

it("prefers a trusted workspace's own crdkit", () => {
  expect(selectServerCommand({ ...ENVIRONMENT, isTrusted: true, searchPath: '/usr/bin' })).toEqual({
    executable: 'crdkit',
    workingDirectory: '/src/shop',
    searchPath: '/src/shop/node_modules/.bin:/usr/bin',
  })
})

it.each([
  ['', 'crdkit'],
  ['node_modules/.bin/crdkit', 'crdkit'],
  ['/src/shop/tools/crdkit', 'crdkit'],
  ['/opt/../src/shop/..bin/crdkit', 'crdkit'],
  ['/opt/crdkit', '/opt/crdkit'],
])('runs nothing of an untrusted workspace with crdkit.path %j', (configuredPath, executable) => {
  expect(selectServerCommand({ ...ENVIRONMENT, isTrusted: false, configuredPath })).toEqual({
    executable,
    workingDirectory: '/extensions/crdkit',
    searchPath: '/src/shop-tools:/usr/bin',
  })
})
