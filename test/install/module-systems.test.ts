// The packed packages, and code that the installed `crdkit` generates, under each way of loading modules.
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { createTempDirectory, writeFiles } from '../support/files.ts'
import { entryPoints, getToolPath, OUTPUTS, readConsumerFile, runProgram, TSC_5, TSC_7, tarballs } from './project.ts'

/** Makes Node load the CommonJS form for `require`, as Jest does. */
const NO_REQUIRE_ESM = '--no-experimental-require-module'

const specifiers = [...entryPoints, 'widgets', 'widgets/example.com/v1']

const project = createTempDirectory({
  'package.json': '{ "private": true, "type": "commonjs" }',
  'widget.yaml': readConsumerFile('widget.yaml'),
  'widget.ts': readConsumerFile('widget.ts'),
  'secret.ts': readConsumerFile('secret.ts'),
  'yugabyte.ts': readConsumerFile('yugabyte.ts'),
  'all.ts': specifiers
    .filter((name) => !name.includes('/internal'))
    .map((name, index) => `export * as entry${index} from '${name}'\n`)
    .join(''),
})

const runNode = (...args: string[]) => runProgram(project, process.execPath, args)
const runGenerate = (...flags: string[]) => runNode('node_modules/.bin/crdkit', 'generate', 'widget.yaml', ...flags)

beforeAll(async () => {
  await runProgram(project, 'npm', ['install', ...tarballs, '@types/node@26'])
  await runGenerate('-o', 'generated')
  await runGenerate('-o', 'node_modules/widgets', '--package', 'widgets')
})

describe('require and import', () => {
  /**
   * Returns the entry points for which `require` and `import` return the same names, and those with identical values
   * too.
   */
  async function compareForms(...flags: string[]): Promise<{ sameNames: string[]; sameValues: string[] }> {
    const script = `(async () => {
      const result = { sameNames: [], sameValues: [] }
      for (const name of ${JSON.stringify(specifiers)}) {
        const [required, imported] = [require(name), await import(name)]
        const names = Object.keys(imported)
        if (names.length === 0 || names.join() !== Object.keys(required).sort().join()) continue
        result.sameNames.push(name)
        if (names.every((key) => required[key] === imported[key])) result.sameValues.push(name)
      }
      console.log(JSON.stringify(result))
    })()`
    return JSON.parse(await runNode(...flags, '-e', script))
  }

  it('return one copy of every entry point', async () => {
    expect((await compareForms()).sameValues).toEqual(specifiers)
  })

  it('return the same names when require loads the CommonJS form', async () => {
    expect(await compareForms(NO_REQUIRE_ESM)).toEqual({ sameNames: specifiers, sameValues: [] })
  })
})

it('kinds, connections, errors and quantities of one form work in the other', async () => {
  writeFiles(project, { 'both-forms.cjs': readConsumerFile('both-forms.cjs') })
  const expected = {
    errorMessage: OUTPUTS.widget.errorMessage,
    pattern: 'spec.colour',
    isApiError: true,
    quantity: '1536Mi',
  }
  expect(JSON.parse(await runNode(NO_REQUIRE_ESM, 'both-forms.cjs'))).toEqual([expected, expected])
})

it.each([
  { version: 5, tsc: TSC_5, module: 'node16', resolution: 'node16' },
  { version: 7, tsc: TSC_7, module: 'commonjs', resolution: 'bundler' },
  { version: 7, tsc: TSC_7, module: 'nodenext', resolution: 'nodenext' },
])('TypeScript $version compiles to CommonJS as $module, by $resolution', async ({ tsc, module, resolution }) => {
  const flags = ['--module', module, '--moduleResolution', resolution, '--strict']
  const platform = ['--target', 'es2022', '--lib', 'es2022', '--types', 'node']
  const output = ['--declaration', '--rootDir', '.', '--outDir', resolution]
  await runNode(tsc, ...flags, ...platform, ...output, 'all.ts', 'secret.ts', 'widget.ts', 'yugabyte.ts')
  for (const [program, expectedOutput] of Object.entries(OUTPUTS)) {
    expect(JSON.parse(await runNode(NO_REQUIRE_ESM, `${resolution}/${program}.js`))).toEqual(expectedOutput)
  }
})

it('Jest runs them with no flag, and source that was generated with --import-extension none', async () => {
  await runGenerate('-o', 'jest/generated', '--import-extension', 'none')
  const tsconfig = { strict: true, target: 'es2022', module: 'commonjs', isolatedModules: true }
  writeFiles(project, {
    'jest/jest.config.json': JSON.stringify({ transform: { '\\.ts$': [getToolPath('ts-jest'), { tsconfig }] } }),
    'jest/widget.test.ts': readConsumerFile('jest.ts'),
    'jest/all.test.js': `test.each(${JSON.stringify(specifiers)})('%s loads', (name) => { require(name) })`,
  })
  const args = [getToolPath('jest/bin/jest.js'), '--json', '--runInBand', '--cacheDirectory', join(project, 'cache')]
  const { success, numPassedTests, numPendingTests } = JSON.parse(
    await runProgram(join(project, 'jest'), process.execPath, args),
  )
  expect({ success, tests: numPassedTests + numPendingTests }).toEqual({ success: true, tests: specifiers.length + 5 })
})

it('Node runs source that was generated with --import-extension ts', async () => {
  await runGenerate('-o', 'stripped/generated', '--import-extension', 'ts')
  writeFiles(project, {
    'stripped/package.json': '{ "type": "module" }',
    'stripped/widget.ts': readConsumerFile('widget.ts').replace('/index.js', '/index.ts'),
  })
  expect(JSON.parse(await runNode('stripped/widget.ts'))).toEqual(OUTPUTS.widget)
})
