import { ConnectionError } from '../errors.ts'

/**
 * Yields the complete lines of each of `chunks`. A chunk can end anywhere, even inside a character. A log may end
 * without a line break, but an event stream that does so was truncated, and throws.
 */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  content: 'events' | 'log',
): AsyncGenerator<string[]> {
  const decoder = new TextDecoder()
  let partialLine = ''
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n')
    lines[0] = partialLine + lines[0]
    partialLine = lines.pop() ?? ''
    if (lines.length > 0) yield lines
  }
  if (content === 'log' && partialLine !== '') yield [partialLine]
  else if (partialLine.trim() !== '') throw new ConnectionError('The watch ended in the middle of an event')
}
