/** Every module that generated code imports, except the optional CEL libraries, which name their own. */
export const MODULES = {
  runtime: '@crdkit/runtime',
  codegen: '@crdkit/runtime/codegen',
  formats: '@crdkit/runtime/formats',
  builtIn: '@crdkit/runtime/built-in',
  functions: '@crdkit/runtime/internal/kubernetes',
  cel: '@crdkit/cel',
  expressions: '@crdkit/cel/built-in',
  kubernetes: '@crdkit/kubernetes',
  client: '@crdkit/client',
} as const
