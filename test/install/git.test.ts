// npm clones the repository, so this tests the last commit, not the files on disk.
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { it } from 'vitest'
import {
  createProjectWithPackages,
  expectBuiltInKindsWork,
  expectGeneratedCodeWorks,
  expectPregeneratedPackageWorks,
  root,
} from './project.ts'

const readme = readFileSync(join(root, 'README.md'), 'utf8')
const installArguments = /^npm install (.*git\+file:\S+)/m
  .exec(readme)![1]!
  .replace('file:///path/to/checkout', pathToFileURL(root).href)
  .split(' ')

it("the README's command installs every package from git with the latest npm", async () => {
  const npm = await createProjectWithPackages(['npm@latest'])
  const PATH = [join(npm, 'node_modules/.bin'), process.env.PATH].join(delimiter)

  const project = await createProjectWithPackages(installArguments, { PATH })
  await expectGeneratedCodeWorks(project)
  await expectPregeneratedPackageWorks(project)
  await expectBuiltInKindsWork(project)
})
