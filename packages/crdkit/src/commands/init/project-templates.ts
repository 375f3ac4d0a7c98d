// The files of a new project other than its source: those of npm, TypeScript, git, Docker and CI, and its README.
import type { ProjectDependencies } from './dependencies.ts'
import type { ProjectNames } from './names.ts'
import type { ProjectFiles } from './write-new-files.ts'

const TSCONFIG = {
  compilerOptions: {
    target: 'esnext',
    module: 'nodenext',
    types: ['node'],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    erasableSyntaxOnly: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
  },
  include: ['api', 'src', 'test'],
}

const WORKFLOW = `name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      - run: npm run check
      - run: npm test
      - run: docker build .
`

export function renderProjectFiles(names: ProjectNames, dependencies: ProjectDependencies): ProjectFiles {
  const isVendored = dependencies.tarballs.size > 0
  return new Map([
    ['package.json', renderPackageManifest(names, dependencies)],
    ['tsconfig.json', renderJson(TSCONFIG)],
    ['.gitignore', 'node_modules/\n'],
    ['Dockerfile', renderDockerfile(isVendored)],
    ['.dockerignore', '.git\nnode_modules\n'],
    ['.github/workflows/ci.yml', WORKFLOW],
    ['README.md', renderReadme(names, isVendored)],
  ])
}

function renderJson(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`
}

function renderPackageManifest({ name }: ProjectNames, { dependencies, devDependencies }: ProjectDependencies): string {
  return renderJson({
    name,
    private: true,
    type: 'module',
    engines: { node: '>=26' },
    scripts: {
      generate: 'crdkit crd && crdkit generate',
      check: 'crdkit crd --check && crdkit generate --check && tsc && crdkit validate samples',
      test: 'node --test',
      start: 'node src/main.ts',
    },
    dependencies,
    devDependencies: { ...devDependencies, '@types/node': '^26.6.13', typescript: '^7.1.2' },
  })
}

function renderDockerfile(isVendored: boolean): string {
  return `FROM node:26-slim
WORKDIR /app
COPY package.json package-lock.json ./
${isVendored ? 'COPY vendor vendor\n' : ''}RUN npm ci --omit=dev && npm cache clean --force
COPY src src
# runAsNonRoot requires a numeric user ID.
USER 1000
# Node is started directly, so that it receives SIGTERM.
CMD ["node", "src/main.ts"]
`
}

function renderReadme({ name, kind, singular }: ProjectNames, isVendored: boolean): string {
  const vendorRow =
    "| `vendor/` | crdkit's packages, for `npm ci` in CI and in the image. Commit them with `package-lock.json` |\n"
  return `# ${name}

A Kubernetes operator that maintains a ConfigMap for each \`${kind}\`. Node 26 runs it with no build step.

| Path | Contents |
|---|---|
| \`api/${singular}.crd.ts\` | The CRD |
| \`crds/\`, \`src/generated/\` | Its YAML, types and client. Commit them, and do not edit them |
| \`src/controller.ts\` | The reconciler |
| \`src/manifests.ts\` | The CRD, RBAC and Deployment, derived from the operator's declarations |
${isVendored ? vendorRow : ''}
\`\`\`sh
npm install
npm test            # on an in-memory API server
npm run generate    # after a change in api/
npm run check       # generated files, types and samples
\`\`\`

## Run it on the cluster of your kubeconfig

\`\`\`sh
kubectl apply --server-side -f crds
kubectl apply -f samples
npm start
\`\`\`

## Install it

\`\`\`sh
IMAGE=registry.example.com/${name}:1
docker build -t $IMAGE . && docker push $IMAGE
kubectl create namespace ${name}
node src/manifests.ts $IMAGE | kubectl apply --server-side -f -
\`\`\`
`
}
