// YAML as kubectl reads it: its scalars, and a writer. It is an entry point of its own because it loads js-yaml.
export { dumpYaml, toYaml } from '../yaml/dump-yaml.ts'
export { formatFloatKey, INT64_END, type PlainScalar, resolvePlainScalar } from '../yaml/scalars.ts'
