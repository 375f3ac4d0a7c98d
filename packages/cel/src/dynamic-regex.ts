// A separate entry point, because it is the only import path from a generated package to the regex compiler.
export { dynamicRegexLibrary } from './libraries/dynamic-regex.ts'
