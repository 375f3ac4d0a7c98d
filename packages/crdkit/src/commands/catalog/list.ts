import { listProjects } from '@crdkit/validate/internal/catalog-lookup'
import { type ConfigFlags, loadCatalogOptions } from '../../config/config.ts'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { writeJson } from '../../terminal/json.ts'
import { stdout } from '../../terminal/printer.ts'

export async function run({ config, format }: ConfigFlags & { readonly format: 'text' | 'json' }): Promise<ExitCode> {
  const projects = listProjects(loadCatalogOptions(config))
    .map(({ name, title, latest, repository, license, kinds }) => ({
      name,
      title,
      latest,
      // The config file's URL may contain credentials.
      repository: repository.replace(/:\/\/[^/]*@/, '://'),
      license,
      kinds,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
  if (format === 'json') {
    writeJson({ projects })
    return EXIT_CODE.success
  }
  const rows = [
    ['NAME', 'NEWEST', 'GROUPS'],
    ...projects.map(({ name, latest, kinds }) => [name, latest, Object.keys(kinds).join(', ')]),
  ]
  const widths = [0, 1].map((column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  for (const row of rows)
    stdout.printLine(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
  return EXIT_CODE.success
}
