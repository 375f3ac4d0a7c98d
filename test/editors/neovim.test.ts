import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { createWidgetYaml, WIDGET_CRD } from '../cli/fixtures.ts'
import { CLI, createTempDirectory } from '../support/cli.ts'
import { createDescribeWithPrograms } from '../support/programs.ts'

const describeWithNeovim = createDescribeWithPrograms(['nvim', '--version'])

describeWithNeovim('Neovim, set up as in the manual', () => {
  it('shows a diagnostic, and applies its quick fix, hover, definition and completion', async () => {
    const manual = readFileSync(join(import.meta.dirname, '../../docs/editors.md'), 'utf8')
    const home = createTempDirectory({ 'init.lua': /^```lua\n(.*?)^```/ms.exec(manual)![1]! })
    writeFileSync(join(home, 'crdkit'), `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`, { mode: 0o755 })
    const directory = createTempDirectory({
      '.git/HEAD': '',
      'crds/widgets.yaml': WIDGET_CRD,
      'deploy/widget.yaml': createWidgetYaml('first', 'size: 1', 'mode: Fats'),
    })
    const script = `dofile(${JSON.stringify(join(import.meta.dirname, 'neovim.lua'))})`
    const directories = ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((name) => [`XDG_${name}_HOME`, home])
    const { stdout } = await promisify(execFile)(
      'nvim',
      [
        '--headless',
        '-n',
        '-u',
        join(home, 'init.lua'),
        'deploy/widget.yaml',
        '-c',
        `lua vim.schedule(function() ${script} end)`,
      ],
      {
        cwd: directory,
        env: { ...process.env, ...Object.fromEntries(directories), PATH: home + delimiter + process.env.PATH },
      },
    )
    expect(JSON.parse(stdout)).toEqual({
      diagnostic: { message: expect.stringContaining('Did you mean "Fast"?'), line: 6, column: 8 },
      fixedLine: '  mode: Fast',
      hover: 'size <integer> -required-\n\nMinimum: 1',
      definition: pathToFileURL(join(directory, 'crds/widgets.yaml')).href,
      completions: ['code', 'limit', 'memory', 'note', 'port', 'since', 'source', 'tags', 'zone'],
    })
  })
})
