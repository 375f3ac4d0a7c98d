// Formats of identifiers and encodings.
// The server quirks here are those of kube-openapi's pkg/validation/strfmt/default.go.

/** `format: byte`: padded standard base64. Server quirk: the empty string is rejected. */
export function byte(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text)
}

/** `format: password`: any string. It is listed because a known format changes the server's type check. */
export function password(_text: string): boolean {
  return true
}

/** `format: uuid`. Each dash is optional. */
export function uuid(text: string): boolean {
  return /^[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text)
}

/** Returns true if `text` is a UUID whose digits, from the version digit on, match `versionPattern`. */
function matchesUuidVersion(text: string, versionPattern: RegExp): boolean {
  return uuid(text) && versionPattern.test(text.replaceAll('-', '').slice(12))
}

/** `format: uuid3`. Server quirk: the variant is not checked. */
export function uuid3(text: string): boolean {
  return matchesUuidVersion(text, /^3/)
}

/** `format: uuid4` */
export function uuid4(text: string): boolean {
  return matchesUuidVersion(text, /^4...[89ab]/i)
}

/** `format: uuid5` */
export function uuid5(text: string): boolean {
  return matchesUuidVersion(text, /^5...[89ab]/i)
}

/** `format: bsonobjectid` */
export function bsonobjectid(text: string): boolean {
  return /^[\da-f]{24}$/i.test(text)
}

function computeChecksum(code: string, weighDigit: (digit: number, index: number) => number): number {
  return [...code].reduce((sum, digit, index) => sum + weighDigit(digit === 'X' ? 10 : Number(digit), index), 0)
}

const removeSeparators = (text: string): string => text.replace(/[\t\n\f\r -]/g, '')

/** `format: isbn10` */
export function isbn10(text: string): boolean {
  const code = removeSeparators(text)
  return /^\d{9}[\dX]$/.test(code) && computeChecksum(code, (digit, index) => digit * (index + 1)) % 11 === 0
}

/** `format: isbn13` */
export function isbn13(text: string): boolean {
  const code = removeSeparators(text)
  return /^\d{13}$/.test(code) && computeChecksum(code, (digit, index) => (index % 2 ? digit * 3 : digit)) % 10 === 0
}

/** `format: isbn` */
export function isbn(text: string): boolean {
  return isbn10(text) || isbn13(text)
}

/** The issuer prefixes that the server accepts, by card number length. */
const ISSUERS: { readonly [length: number]: RegExp } = {
  13: /^4/,
  14: /^3(0[0-5]|[68])/,
  15: /^(3[47]|1800|2131)/,
  16: /^(4|5[1-5]|35|65|6011)/,
}

/** `format: creditcard`. Server quirk: everything but digits is ignored. */
export function creditcard(text: string): boolean {
  const code = text.replace(/\D/g, '')
  const weighLuhnDigit = (digit: number, index: number): number =>
    (code.length - index) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0)
  return ISSUERS[code.length]?.test(code) === true && computeChecksum(code, weighLuhnDigit) % 10 === 0
}

/** `format: ssn` */
export function ssn(text: string): boolean {
  return /^\d{3}[- ]\d\d[- ]\d{4}$/.test(text)
}

/** `format: hexcolor` */
export function hexcolor(text: string): boolean {
  return /^#?(?:[\da-f]{3}){1,2}$/i.test(text)
}

/** `format: rgbcolor` */
export function rgbcolor(text: string): boolean {
  const channels = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(',')
  const isChannel = (part: string): boolean => /^[\t\n\f\r ]*(0|[1-9]\d*)[\t\n\f\r ]*$/.test(part) && Number(part) < 256
  return channels?.length === 3 && channels.every(isChannel)
}
