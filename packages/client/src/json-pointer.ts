/** Returns a JSON patch path: `jsonPointer('metadata', 'labels', 'a.io/b')` is `/metadata/labels/a.io~1b`. */
export function jsonPointer(...keys: (string | number)[]): string {
  return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('')
}
