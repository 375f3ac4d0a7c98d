// Reading, writing and comparing JSON values.

export { isInInt64Range, narrowInteger, normalizeInteger, parseJson, stringifyJson } from '../json/exact.ts'
export { getValueAtPath, splitFieldPath } from '../json/path.ts'
export { deepEqual, escapeUnicode, getOwn, isObject, omitKey, setOwn } from '../json/values.ts'
export { toJsonValue } from '../json/wire.ts'
