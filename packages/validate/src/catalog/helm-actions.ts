// Turns a chart template whose actions do not affect the schema into plain YAML, without running Helm.

const ACTION_LINE = /^\s*\{\{.*\}\}\s*$/

/**
 * Returns `template` with blank lines in place of the actions outside `spec`, and of the labels and annotations that
 * contain one, so line numbers do not change. Inside `spec`, only the actions after its last line are removed: `{{` in a
 * description stays, and any other action there causes an error when the CRD is read.
 */
export function removeHelmActions(template: string): string {
  const lines = template.split('\n')
  let isInSpec = false
  return lines
    .map((line, index) => {
      if (/^(\w+:|---)/.test(line)) isInSpec = line.startsWith('spec:')
      if (!isInSpec) return line.replace(/(^|\s)#.*/, '').includes('{{') ? '' : line
      if (!ACTION_LINE.test(line)) return line
      const nextLine = lines.slice(index).find((other) => other.trim() !== '' && !ACTION_LINE.test(other))
      return nextLine?.startsWith(' ') ? line : ''
    })
    .join('\n')
}
