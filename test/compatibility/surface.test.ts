// Snapshots of the public API, so that a change to it shows in review. Update them with `vitest -u`.
import { join } from 'node:path'
import { Node, Project } from 'ts-morph'
import { expect, it } from 'vitest'
import { getEntryPoints } from '../../scripts/manifest.mjs'
import { listPublishedPackages, root } from '../../scripts/workspace.mjs'
import { runCrdkit } from '../support/cli.ts'

const project = new Project({ skipLoadingLibFiles: true })
const isValue = (node: Node) => !Node.isInterfaceDeclaration(node) && !Node.isTypeAliasDeclaration(node)

function getExportedNames(declarationFile: string): string[] {
  const file = project.addSourceFileAtPath(declarationFile)
  project.resolveSourceFileDependencies()
  return [...file.getExportedDeclarations()]
    .map(([name, nodes]) => (nodes.some(isValue) ? name : `type ${name}`))
    .sort()
}

it.each(listPublishedPackages())(
  '$manifest.name exports the names in its snapshot',
  async ({ directory, manifest }) => {
    const declarations = new Map(getEntryPoints(manifest).map(({ subpath, name }) => [subpath, `dist/${name}.d.ts`]))
    const lines = Object.keys(manifest.exports)
      .filter((path) => !path.startsWith('./internal'))
      .flatMap((path) => {
        const types = declarations.get(path)
        return [path, ...(types ? getExportedNames(join(directory, types)) : []).map((name) => `  ${name}`)]
      })
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`surface/${manifest.name.replace('@crdkit/', '')}.txt`)
  },
)

it('has the commands and flags in the snapshot', async () => {
  const getHelp = async (...args: string[]) => (await runCrdkit([...args, '--help'], { cwd: root })).stdout
  async function listCommandLines(...path: string[]): Promise<string[]> {
    const help = await getHelp(...path)
    const names = help
      .split('\nCommands:\n')[1]
      ?.split('\n\n')[0]
      ?.match(/(?<=^ {2})(?!help )\w+/gm)
    if (!names) return [path.join(' '), ...help.match(/^ {2}(-\w, )?--[\w-]+/gm)!]
    return (await Promise.all(names.map((name) => listCommandLines(...path, name)))).flat()
  }
  const lines = await listCommandLines()
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('surface/command-line.txt')
})
