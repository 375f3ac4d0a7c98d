// Some built-in kinds, such as admission policies, contain CEL expressions. Their checks validate the syntax.

import { OLDEST_VERSION } from '@crdkit/runtime/internal'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import { CompileError } from '../syntax/ast.ts'
import { parse } from '../syntax/parser.ts'

/** Declares `isExpression`, which is available only to the checks of built-in kinds. */
export const syntaxLibrary: Library = { name: 'syntax', define }

function define(): LibraryDefinition {
  return { since: OLDEST_VERSION, functions: { 'isExpression(string): bool': { run: isExpression } } }
}

function isExpression(text: string): boolean {
  try {
    parse(text.trim())
    return true
  } catch (error) {
    if (error instanceof CompileError) return false
    throw error
  }
}
