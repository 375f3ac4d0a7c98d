import { InputError, MAX_FILE_BYTES } from '@crdkit/schema/internal/read'

/** Throws if `size` exceeds the parser's limit, so that the input is rejected before it is read into memory. */
export function checkInputSize(name: string, size: number): void {
  if (size > MAX_FILE_BYTES) {
    throw new InputError({ message: `${name} is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`, hint: 'Split it up.' })
  }
}

/** Reads `stream` to its end. @throws InputError as soon as it exceeds `MAX_FILE_BYTES`. */
export async function readLimitedStream(
  name: string,
  stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    checkInputSize(name, size)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
