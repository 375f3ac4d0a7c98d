// The functions that the descriptors of `@crdkit/kubernetes` name. Every export is one of them.
export * from '../built-in/functions/index.ts'
