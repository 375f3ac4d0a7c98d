// Every manifest and CRD of test/cases, as an unsaved buffer of one server.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readDocuments } from 'crdkit'
import { afterAll, expect, test } from 'vitest'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { startServer, toUri, validateFile } from './support.ts'

const CASES_DIRECTORY = join(import.meta.dirname, '../cases')

const cases = readdirSync(CASES_DIRECTORY)
  .flatMap((name) => ['valid.yaml', 'invalid.yaml', 'refused'].map((file) => ({ name, file })))
  .filter(({ name, file }) => existsSync(join(CASES_DIRECTORY, name, file)))
  .map(({ name, file }) => {
    const readCaseFile = (path: string): string => readFileSync(join(CASES_DIRECTORY, name, path), 'utf8')
    const isCrd = file === 'refused'
    const directory = createTempDirectory(isCrd ? {} : { 'crds/crd.yaml': readCaseFile('crd.yaml') })
    return { name, file, directory, text: readCaseFile(isCrd ? 'crd.yaml' : file) }
  })

const client = await startServer(cases.map(({ directory }) => directory))
afterAll(() => client[Symbol.asyncDispose]())

test.each(cases)('$name: $file has the diagnostics of validate', async ({ file, directory, text }) => {
  const uri = toUri(directory, 'new/buffer.yaml')
  client.openDocument(uri, text)
  const diagnostics = await client.waitForDiagnostics(uri)
  client.closeDocument(uri)
  writeFiles(directory, { 'new/buffer.yaml': text })
  expect(diagnostics).toMatchObject(await validateFile(directory, 'new/buffer.yaml'))

  const errors = diagnostics.filter(({ severity }) => severity === 1)
  const getDocumentIndex = (line: number): number => text.split('\n', line).filter((each) => each === '---').length
  const invalidCount = new Set(errors.map(({ range }) => getDocumentIndex(range.start.line))).size
  expect(invalidCount).toBe({ 'valid.yaml': 0, refused: 1 }[file] ?? readDocuments(text).length)
  expect(client.messages).toEqual([])
})
