export { type Markup, renderConstraints } from './constraints.ts'
export { type DocsOptions, generateApiPages, generateDocs } from './generate.ts'
export { generateIndexPage, type IndexEntry } from './index-page.ts'
