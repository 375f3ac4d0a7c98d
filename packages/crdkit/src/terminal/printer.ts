// All terminal output passes through this file, so no caller can forget to escape user-provided text.
import { fstatSync, writeFileSync } from 'node:fs'
import { styleText } from 'node:util'
import { escapeRunnerCommands, escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import { EXIT_CODE } from './exit-code.ts'

export type Style = Parameters<typeof styleText>[0]

/** A segment of an output line, with an optional style. */
export type LineSegment = string | { readonly style: Style; readonly text: string }

type StandardStream = typeof process.stdout | typeof process.stderr

/** Output is buffered, because one write per line takes longer than finding 10,000 errors. */
const BUFFER_LENGTH = 64 * 1024
const PROGRESS_INTERVAL_MS = 200
const CLEAR_LINE = '\r\u001b[K'

/** One buffer for both streams keeps their lines in order. */
let pendingOutput: { printer: Printer; text: string } | undefined
let isProgressShown = false
let lastProgressTime = 0

/** Standard output or standard error. */
export class Printer {
  readonly #openStream: () => StandardStream
  #stream: StandardStream | undefined
  #hasColors: boolean | undefined

  constructor(openStream: () => StandardStream) {
    this.#openStream = openStream
  }

  get stream(): StandardStream {
    this.#stream ??= this.#openStream().on('error', (error) => handleWriteError(this, error))
    return this.#stream
  }

  /** Escapes `parts` and prints them as one line. Styles apply only on a terminal. */
  printLine(...segments: LineSegment[]): void {
    let output = ''
    for (const segment of segments)
      output +=
        typeof segment === 'string' ? escapeUnprintable(segment) : this.#renderStyle(segment.style, segment.text)
    this.printRaw(escapeRunnerCommands(output))
  }

  /** Escapes and prints multiline `content`. */
  printText(content: string): void {
    for (const contentLine of content.replace(/\n$/, '').split('\n')) this.printLine(contentLine)
  }

  /** Prints `content` and a newline. The caller must have escaped `content`. */
  printRaw(content: string): void {
    if (pendingOutput?.printer !== this || pendingOutput.text.length > BUFFER_LENGTH) flushOutput()
    pendingOutput ??= { printer: this, text: '' }
    pendingOutput.text += `${content}\n`
    if (this.stream.isTTY) flushOutput()
  }

  #renderStyle(style: Style, content: string): string {
    this.#hasColors ??= this.stream.isTTY === true && this.stream.hasColors()
    return this.#hasColors
      ? styleText(style, escapeUnprintable(content), { validateStream: false })
      : escapeUnprintable(content)
  }
}

/** For a command's result. */
export const stdout: Printer = new Printer(() => process.stdout)
/** For errors, warnings about the input, and progress. */
export const stderr: Printer = new Printer(() => process.stderr)

export function applyStyle(style: Style, text: string): LineSegment {
  return { style, text }
}

/** If standard error is a terminal, shows `activity` in a progress line that the next output replaces. */
export function showProgress(activity: string): void {
  const { stream } = stderr
  if (!stream.isTTY || process.env.TERM === 'dumb' || performance.now() < lastProgressTime + PROGRESS_INTERVAL_MS)
    return
  lastProgressTime = performance.now()
  isProgressShown = true
  // A line that wraps could not be cleared.
  stream.write(CLEAR_LINE + escapeUnprintable(`${activity}…`).slice(0, stream.columns - 1))
}

/** Clears the progress line and writes the buffered output. */
export function flushOutput(): void {
  if (isProgressShown) stderr.stream.write(CLEAR_LINE)
  isProgressShown = false
  if (pendingOutput) writeAll(pendingOutput.printer, pendingOutput.text)
  pendingOutput = undefined
}

/**
 * Writes all of `text` or reports an error. On a full disk a partial write succeeds, and only the next write fails.
 * Node's stream silently drops the remainder, whereas `writeFileSync` continues and gets the error.
 */
function writeAll(printer: Printer, text: string): void {
  const { stream } = printer
  try {
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text)
    else stream.write(text)
  } catch (error) {
    handleWriteError(printer, error as NodeJS.ErrnoException)
  }
}

/** Exits with an error, except on EPIPE: a reader such as `head` may close the pipe without changing the exit code. */
function handleWriteError(printer: Printer, error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return
  if (printer !== stderr) process.stderr.write(`error: cannot write the output: ${error.message}\n`)
  process.exit(EXIT_CODE.error)
}
