// Checks that the manual's snippets compile and that its links resolve.
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import GithubSlugger from 'github-slugger'
import { globSync } from 'tinyglobby'
import { expect, it } from 'vitest'
import { getCompileErrors, ROOT } from './generated/compiler.ts'
import { createTempDirectory } from './support/files.ts'

const pages = globSync(
  ['README.md', 'docs/*.md', 'schemas/**/README.md', '{packages,generated,examples}/*/README.md'],
  {
    cwd: ROOT,
  },
)
const readPage = (page: string) => readFileSync(join(ROOT, page), 'utf8')
const readPageWithoutCode = (page: string) => readPage(page).replace(/^```.*?^```$/gms, '')

it('compiles every TypeScript snippet', () => {
  const snippets = pages.flatMap((page) =>
    [...readPage(page).matchAll(/^```ts\n(.*?)^```$/gms)]
      // The tutorial's snippets are files of a project, which its own test compiles.
      .filter(() => page !== 'docs/operator.md')
      .map(([, code], index) => [`${page}.${index + 1}.ts`, `${code}\nexport {}\n`]),
  )
  expect(snippets.length).toBeGreaterThan(10)
  const directory = createTempDirectory(Object.fromEntries(snippets))
  symlinkSync(join(ROOT, 'node_modules'), join(directory, 'node_modules'))
  // A snippet may name a result only to show its type.
  expect(getCompileErrors(directory).filter((error) => !/error TS(6133|6196|6198):/.test(error))).toEqual([])
})

function getAnchors(page: string): string[] {
  const slugger = new GithubSlugger()
  return [...readPageWithoutCode(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => slugger.slug(heading!))
}

it.each(pages)('%s has no broken link', (page) => {
  const links = [
    ...readPageWithoutCode(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g),
  ]
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !getAnchors(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
