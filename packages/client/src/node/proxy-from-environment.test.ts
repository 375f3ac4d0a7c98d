import { expect, it } from 'vitest'
import { getProxyFromEnvironment } from './proxy-from-environment.ts'

const PROXY = 'http://proxy.invalid:3128'

it.each([
  ['https://api.k8s.invalid', '', true],
  ['https://api.k8s.invalid', '*', false],
  ['https://api.k8s.invalid', 'other.invalid, K8S.invalid', false],
  ['https://api.k8s.invalid', '.k8s.invalid', false],
  ['https://api.k8s.invalid', '*.k8s.invalid', false],
  ['https://k8s.invalid', '.k8s.invalid', true],
  ['https://notk8s.invalid', 'k8s.invalid', true],
  ['https://k8s.invalid:6443', 'k8s.invalid:6443', false],
  ['https://k8s.invalid', 'k8s.invalid:6443', true],
  ['https://192.0.2.1', '192.0.2.0/24', false],
  ['https://192.0.2.1', '192.0.2.1:443', false],
  ['https://192.0.2.1', '192.0.2.128/25,192.0.2.0/99,2.1', true],
  ['https://[2001:db8::1]', '2001:db8::/32', false],
  ['https://[2001:db8::1]', '[2001:db8::1]:443', false],
  ['https://localhost:6443', '', false],
  ['https://127.0.0.2', '', false],
  ['https://[::1]', '', false],
])('%s with NO_PROXY=%s is proxied: %j', (server, NO_PROXY, isProxied) => {
  expect(getProxyFromEnvironment(server, { HTTPS_PROXY: PROXY, NO_PROXY })).toBe(isProxied ? PROXY : undefined)
})

it("reads the variable of the server's scheme, in either case, with or without a scheme of its own", () => {
  expect(getProxyFromEnvironment('http://k8s.invalid', { HTTPS_PROXY: PROXY })).toBeUndefined()
  expect(getProxyFromEnvironment('http://k8s.invalid', { http_proxy: 'proxy.invalid:3128' })).toBe(PROXY)
})
