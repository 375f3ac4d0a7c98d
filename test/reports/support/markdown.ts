import { posix } from 'node:path'
import type { OutputFile } from '@crdkit/generator/internal/typescript'
import { selectAll } from 'hast-util-select'
import { toText } from 'hast-util-to-text'
import rehypeRaw from 'rehype-raw'
import rehypeSlug from 'rehype-slug'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'

/** Renders as GitHub does: tables, bare links, raw HTML, and an anchor for each heading. */
const renderer = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw)
  .use(rehypeSlug)

export type RenderedPage = ReturnType<typeof renderMarkdown>

export function renderMarkdown(markdown: string) {
  const tree = renderer.runSync(renderer.parse(markdown))
  return {
    selectElements: (selector: string) => selectAll(selector, tree),
    /** Returns the visible text of each element that matches `selector`. */
    getTexts: (selector: string): string[] => selectAll(selector, tree).map((element) => toText(element)),
    /** Returns the text nodes outside code, in which GitHub autolinks mentions, issue numbers and URLs. */
    getLinkableTexts: (): string[] =>
      selectAll(':not(code)', tree).flatMap(({ children }) =>
        children.flatMap((child) => (child.type === 'text' ? [child.value] : [])),
      ),
    getRows: (): string[][] =>
      selectAll('tbody tr', tree).map((row) => selectAll('td', row).map((cell) => toText(cell))),
  }
}

/**
 * Returns the number of local links in `files`, and the broken ones. An anchor link must reach the heading it names.
 */
export function checkLinks(files: readonly OutputFile[]): { checked: number; broken: string[] } {
  const pages = new Map(files.map(({ path, text }) => [path, renderMarkdown(text)]))
  const headings = new Map<string, string>()
  for (const [path, page] of pages) {
    for (const heading of page.selectElements('[id]')) headings.set(`${path}#${heading.properties.id}`, toText(heading))
  }
  const links = [...pages].flatMap(([path, page]) =>
    page
      .selectElements('a')
      .map((link) => ({ path, href: decodeURI(String(link.properties.href)), label: toText(link) })),
  )
  const local = links.filter(({ href }) => !/^(https?|mailto):/.test(href))
  const broken = local.filter(({ path, href, label }) => {
    const [file, anchor] = href.split('#')
    const target = file ? posix.join(posix.dirname(path), file) : path
    return anchor === undefined ? !pages.has(target) : headings.get(`${target}#${anchor}`) !== label
  })
  return { checked: local.length, broken: broken.map(({ path, href }) => `${path}: ${href}`) }
}
