import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { escapeJson, escapeRunnerCommands, escapeUnprintable } from './safe-text.ts'

const FRAGMENTS = [
  '\u001b[2J',
  '\u009b',
  '\r',
  '\n',
  '\u202e',
  '\u0007',
  '::',
  ':',
  '#',
  '##',
  'vso',
  '[',
  ' ',
  '\\',
  'é',
]
const untrustedText = fc.array(fc.constantFrom(...FRAGMENTS)).map((fragments) => fragments.join(''))
const UNSAFE_PATTERN = /[\p{Cc}\u202e]|^\s*::|##(vso)?\[/u

test('escaped text contains no control character or CI runner command', async () => {
  const property = fc.property(untrustedText, (text) => {
    expect(escapeRunnerCommands(escapeUnprintable(text))).not.toMatch(UNSAFE_PATTERN)
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

test('escaped JSON contains no control character or runner command, and parses to the same value', async () => {
  const property = fc.property(untrustedText, (text) => {
    const json = escapeJson(JSON.stringify({ [text]: [text] }, null, 2))
    for (const line of json.split('\n')) expect(line).not.toMatch(UNSAFE_PATTERN)
    expect(JSON.parse(json)).toEqual({ [text]: [text] })
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

test('ordinary text is unchanged', () => {
  const text = 'spec.ports[0]:\tfe80::1 ## größe 日本 👩‍💻'
  expect(escapeRunnerCommands(escapeUnprintable(text))).toBe(text)
})
