import { type ProgramRequest, type ValidateOptions, Workspace, type WorkspaceOptions } from '@crdkit/validate'
import { dump } from 'js-yaml'
import { runSystemProgram } from '../../packages/validate/src/input/run-program.ts'
import { createCrdYaml } from '../cli/fixtures.ts'
import { createTempDirectory } from '../support/files.ts'

export type Files = Record<string, string>

const KILN_CRD = createCrdYaml('Kiln', {
  spec: {
    type: 'object',
    required: ['heat'],
    properties: {
      heat: { type: 'integer', maximum: 1300 },
      minHeat: { type: 'integer' },
      fuel: { type: 'string', enum: ['gas', 'wood'] },
      site: { type: 'string', 'x-kubernetes-validations': [{ rule: 'self == oldSelf', message: 'is immutable' }] },
    },
    'x-kubernetes-validations': [{ rule: '!has(self.minHeat) || self.minHeat <= self.heat' }],
  },
})

/** The first field of `spec` is on line 6. */
export function createKiln(name: string, ...spec: string[]): string {
  return `apiVersion: example.com/v1\nkind: Kiln\nmetadata:\n  name: ${name}\nspec:\n${spec.map((line) => `  ${line}\n`).join('')}`
}

/** The first field of `spec` is on line 5, and each has one line. */
export function createObject(apiVersion: string, kind: string, metadata: object, spec: object): string {
  const lines = Object.entries(spec).map(([key, value]) => `  ${key}: ${JSON.stringify(value)}\n`)
  return `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: ${JSON.stringify(metadata)}\nspec:\n${lines.join('')}`
}

export const createChartYaml = (name: string, fields: object = {}) =>
  dump({ apiVersion: 'v2', name, version: '1.0.0', ...fields })

export function createRepository(files: Files): string {
  return createTempDirectory({ '.git/HEAD': '', '.crds/kiln.yaml': KILN_CRD, ...files })
}

/** The results of the version commands, which would otherwise be most of these tests' processes. */
const versions = new Map<string, ReturnType<typeof runSystemProgram>>()

/** Validates a repository in process. `findings` has `FILE:LINE REASON` for each diagnostic, and `runs` each build. */
export async function validateRepository(
  repository: Files | string,
  options: Partial<ValidateOptions> = {},
  workspaceOptions: Partial<WorkspaceOptions> = {},
) {
  const rootDirectory = typeof repository === 'string' ? repository : createRepository(repository)
  const runs: ProgramRequest[] = []
  const workspace = new Workspace({
    rootDirectory,
    offline: true,
    runProgram(request) {
      if (request.args[0] === 'version')
        return versions.getOrInsertComputed(request.program, () => runSystemProgram(request))
      runs.push(request)
      return runSystemProgram(request)
    },
    ...workspaceOptions,
  })
  const skip = ['*.fluxcd.io', 'fluxcd.controlplane.io', 'argoproj.io']
  const result = await workspace.validate({ manifests: ['.'], crds: ['.crds'], skip, ...options })
  const findings = result.diagnostics.map(({ file, range, reason }) => `${file}:${range?.start.line} ${reason}`).sort()
  const text = result.diagnostics.map(({ message, hint }) => `${message}\n${hint}`).join('\n')
  return { ...result, findings, text, runs, rendering: result.summary.rendering }
}
