import { constants } from 'node:buffer'
import type { IncomingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'

/** A response exceeds the maximum string length. It is not a `ConnectionError`, because a retry would not help. */
export class ResponseTooLargeError extends RangeError {
  constructor() {
    super(`The response is larger than ${constants.MAX_STRING_LENGTH} bytes. For a list, set a smaller pageSize`)
  }
}

/**
 * Returns the whole body of `incoming`, decompressed if it is gzip. The size limit counts decompressed bytes as they
 * arrive. It uses events, because the helpers of `node:stream` cost several times as much for a small response.
 */
export function readResponseText(incoming: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    if (incoming.destroyed) return reject(incoming.errored ?? new Error('aborted'))
    const body: Readable = incoming.headers['content-encoding'] === 'gzip' ? incoming.pipe(createGunzip()) : incoming
    const fail = (error: Error): void => {
      reject(error)
      incoming.destroy()
      body.destroy()
    }
    incoming.on('error', fail)
    if (body !== incoming) body.on('error', fail)

    const chunks: Buffer[] = []
    let byteCount = 0
    body.on('data', (chunk: Buffer) => {
      byteCount += chunk.length
      if (byteCount > constants.MAX_STRING_LENGTH) fail(new ResponseTooLargeError())
      else chunks.push(chunk)
    })
    body.on('end', () => resolve(Buffer.concat(chunks).toString()))
  })
}
