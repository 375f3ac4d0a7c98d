import { stringifyJson } from '@crdkit/runtime/internal'
import { escapeJson } from '@crdkit/validate/internal/safe-text'
import { stdout } from './printer.ts'

/** Returns `value` as indented JSON that is safe to print. */
export function formatJson(value: unknown): string {
  return escapeJson(stringifyJson(value, 2))
}

/** Writes `value` to standard output. */
export function writeJson(value: unknown): void {
  stdout.printRaw(formatJson(value))
}
