export type { FileFinding } from './file-findings.ts'
export { EditorSession, type EditorSessionOptions } from './session.ts'
