import type { Location } from './source.ts'

/** One reason why an input cannot be used. */
export interface Problem {
  /** The cause, with the schema path where there is one. May span lines, as when a caret points into a rule. */
  readonly message: string
  readonly location?: Location
  /** How to fix it. */
  readonly hint?: string
}

/** The user's input is unusable. The CLI prints the problems, without a stack trace, and exits with 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError'
  readonly problems: readonly Problem[]

  constructor(...problems: Problem[]) {
    super(problems.map(formatProblem).join('\n'))
    this.problems = problems
  }
}

/** Returns the result of `operation`, or `undefined` if it throws an `InputError`. */
export function ignoreInputError<T>(operation: () => T): T | undefined {
  try {
    return operation()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

function formatProblem({ message, location, hint }: Problem): string {
  const prefix = location ? `${location.file}:${location.line}:${location.column}: ` : ''
  return `${prefix}${message}${hint ? `\n${hint}` : ''}`
}
