import type { ExitCode } from '../../terminal/exit-code.ts'
import { type OutputFlags, writeTargets } from '../targets.ts'

export function run(inputs: string[], flags: OutputFlags): Promise<ExitCode> {
  return writeTargets('schema', inputs, flags, () => ({
    settings: {},
    async loadRenderer() {
      const { generateJsonSchemas } = await import('@crdkit/generator/internal/json-schema')
      return { render: (crds) => ({ files: generateJsonSchemas(crds), summaries: [] }) }
    },
  }))
}
