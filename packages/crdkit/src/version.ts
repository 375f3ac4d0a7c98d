import { createRequire } from 'node:module'

/** The version of crdkit, which all of its packages share. */
export const VERSION: string = createRequire(import.meta.url)('crdkit/package.json').version
