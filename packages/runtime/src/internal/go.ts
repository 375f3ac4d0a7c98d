// Go's behaviour where it differs from JavaScript's: strings, numbers, times, addresses and URLs.
export { parseGoDuration } from '../go/duration.ts'
export { formatGoFloat } from '../go/float.ts'
export { maskAddress, parseIp } from '../go/ip.ts'
export { formatGoJson, formatGoStructJson, isInt64, isNumber } from '../go/json.ts'
export { compareCodePoints, countCodePoints, getUtf8Length, quoteGoString, toGoLowerCase } from '../go/text.ts'
export { parseDate, parseRfc3339 } from '../go/time.ts'
export { type GoUrl, parseRequestUri, parseUrl, percentDecode } from '../go/url.ts'
