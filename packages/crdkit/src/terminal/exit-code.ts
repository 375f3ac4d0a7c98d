/** The exit codes of every command. */
export const EXIT_CODE = {
  success: 0,
  /** The command completed and reported findings. */
  findings: 1,
  /** The command could not complete: invalid input or usage, or an I/O error. */
  error: 2,
} as const

export type ExitCode = (typeof EXIT_CODE)[keyof typeof EXIT_CODE]
