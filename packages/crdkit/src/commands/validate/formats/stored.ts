import { dumpYaml } from '@crdkit/schema/internal/read'
import type { Report } from '@crdkit/validate/internal/report'
import { escapeRunnerCommands, escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import { formatJson } from '../../../terminal/json.ts'
import { stdout } from '../../../terminal/printer.ts'

/** Prints the valid objects as YAML that kubectl reads back to the same values. */
export function printStoredObjects({ results }: Report): void {
  for (const { stored } of results) if (stored !== undefined) stdout.printRaw(`---\n${formatStoredObject(stored)}`)
}

/**
 * Formats `object` as YAML, or as JSON (a subset of YAML) if it needs terminal escaping, which would alter a YAML
 * value.
 */
function formatStoredObject(object: unknown): string {
  const yaml = dumpYaml(object).replace(/\n$/, '')
  return yaml.split('\n').every((line) => line === escapeRunnerCommands(escapeUnprintable(line)))
    ? yaml
    : formatJson(object)
}
