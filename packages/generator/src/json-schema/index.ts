export { createJsonSchema, generateJsonSchemas } from './generate.ts'
