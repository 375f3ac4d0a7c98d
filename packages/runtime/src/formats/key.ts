/** Returns the key under which the server looks up the format `name`: dashes are ignored, case is not. */
export function normalizeFormatName(name: string): string {
  return name.replaceAll('-', '')
}
