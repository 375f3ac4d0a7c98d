// Follows docs/operator.md with the built packages: compares or writes its files, applies its diffs, and runs its commands.
import { execFile } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { ROOT } from '../generated/compiler.ts'
import { CLI, createTempDirectory, writeFiles } from '../support/cli.ts'
import { describeWithBinaries } from '../support/server.ts'

/** Commands that need a cluster, a container engine or a registry, and the first `npm test`, which the last repeats. */
const SKIPPED_COMMANDS = /^(kubectl .*|docker .*|npm start|npm install\nnpm test)\n/gm

function applyDiff(text: string, diff: string): string {
  return diff.split(/^@@\n/m).reduce((current, hunk) => {
    const [before, after] = [/^\+.*\n|^./gm, /^-.*\n|^./gm].map((pattern) => hunk.replace(pattern, ''))
    expect(current).toContain(before)
    return current.replace(before!, after!)
  }, text)
}

describeWithBinaries('the tutorial', () => {
  it('shows what init writes, and ends with a migration on a real server', async () => {
    const parent = createTempDirectory({ 'bin/crdkit': `#!/bin/sh\nexec node '${CLI}' "$@"\n` })
    chmodSync(join(parent, 'bin/crdkit'), 0o755)
    symlinkSync(join(ROOT, 'node_modules'), join(parent, 'node_modules'))
    const project = join(parent, 'sites')
    const env = { ...process.env, PATH: [join(parent, 'bin'), process.env.PATH].join(delimiter) }

    let output = ''
    const page = readFileSync(join(ROOT, 'docs/operator.md'), 'utf8')
    for (const [, language, path = '', text = ''] of page.matchAll(/^```(\w+)\n(?: ?\/\/ (\S+)\n)?(.*?)^```$/gms)) {
      const readFile = () => readFileSync(join(project, path), 'utf8')
      if (language === 'sh') {
        const script = text.replace(SKIPPED_COMMANDS, '').replaceAll('npx ', '')
        const options = { cwd: existsSync(project) ? project : parent, env }
        const { stdout } = await promisify(execFile)('sh', ['-ec', script], options).catch((error) => {
          throw new Error(`${error.message}${error.stdout}`)
        })
        output += stdout
      } else if (language === 'diff') writeFiles(project, { [path]: applyDiff(readFile(), text) })
      else if (existsSync(join(project, path))) expect(text, path).toBe(readFile())
      else writeFiles(project, { [path]: text })
    }
    expect(output).toMatch(/pass 2\n/)
    expect(readFileSync(join(project, 'install.yaml'), 'utf8')).toContain('strategy: Webhook')
  })
})
