import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createTempDirectory, writeFiles } from './files.ts'

/** With a fixed date, the same content gives the same commit hash, which a frozen lockfile relies on. */
const DATE = '2026-01-01T00:00:00Z'

/** A git repository in a temporary directory, which serves partial clones as a forge does. */
export class TestRepository {
  readonly directory: string = createTempDirectory()
  readonly url: string = `file://${this.directory}`

  constructor(...initFlags: string[]) {
    this.runGit(['init', '--initial-branch=main', '--object-format=sha1', ...initFlags])
    this.runGit(['config', 'uploadpack.allowFilter', 'true'])
  }

  runGit(args: readonly string[], input?: string): string {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE }
    const options = { cwd: this.directory, env, input, encoding: 'utf8', stdio: 'pipe' } as const
    return execFileSync('git', [...identity, ...args], options).trim()
  }

  /** Commits `files` and the symbolic links `links`, creates or moves the annotated tag `tag`, and returns the commit. */
  commit(files: Record<string, string | Uint8Array>, tag?: string, links: Record<string, string> = {}): string {
    writeFiles(this.directory, files)
    for (const [path, target] of Object.entries(links)) {
      mkdirSync(dirname(join(this.directory, path)), { recursive: true })
      symlinkSync(target, join(this.directory, path))
    }
    this.runGit(['add', '--all'])
    this.runGit(['commit', '--allow-empty', '--message=Change'])
    if (tag) this.runGit(['tag', '--force', '--message=Release', tag])
    return this.runGit(['rev-parse', 'HEAD'])
  }
}

/** Writes a git configuration that redirects each URL of `redirects` to its repository. Returns the file's path. */
export function writeGitConfig(redirects: Record<string, Pick<TestRepository, 'url'>>, otherSettings = ''): string {
  const sections = Object.entries(redirects).map(([url, target]) => `[url "${target.url}"]\n\tinsteadOf = ${url}\n`)
  return join(createTempDirectory({ gitconfig: sections.join('') + otherSettings }), 'gitconfig')
}
