// Produces in memory what `crdkit crd` and `crdkit generate` would write in a new project.
import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { OutputFile } from '@crdkit/generator/internal/typescript'
import { loadTargets, type Target } from '../../config/config.ts'
import { inputContext } from '../../input/context.ts'
import { compileKinds, readKindDocuments } from '../../input/kinds.ts'
import { addMarker } from '../../output/marker.ts'
import { renderCrds } from '../crd/run.ts'
import { createCodeRenderer } from '../generate/renderer.ts'
import { resolveCodeSettings } from '../generate/run.ts'
import { type ProjectFiles, writeNewFiles } from './write-new-files.ts'

/** Evaluates `sourceFiles` in a temporary directory, so that no existing module of the user's directory runs. */
export async function createGeneratedFiles(sourceFiles: ProjectFiles): Promise<ProjectFiles> {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'crdkit-init-'))
  writeNewFiles(directory.path, sourceFiles)
  const [target] = loadTargets({ config: join(directory.path, 'crdkit.config.yaml') }) as [Target]
  const crdFiles = await renderCrds(target.source, {})
  const codeDirectory = target.outputs.code as string
  const renderer = createCodeRenderer(
    codeDirectory,
    resolveCodeSettings(target, codeDirectory, {}),
    inputContext.reportWarning,
  )
  const { models } = await compileKinds(target.source, { documents: await readKindDocuments(target.source) })
  const { files: codeFiles } = await renderer.render(models, [])
  return new Map([...createEntries('crd', 'crds', crdFiles), ...createEntries('generate', 'src/generated', codeFiles)])
}

function createEntries(command: string, outputDirectory: string, files: readonly OutputFile[]): [string, string][] {
  return files.map((file) => [`${outputDirectory}/${file.path}`, addMarker(command, file)])
}
