/** Returns `[message]` if `isMet` is false, and an empty array otherwise. For `format` functions. */
export function checkCondition(isMet: boolean, message: string): string[] {
  return isMet ? [] : [message]
}
