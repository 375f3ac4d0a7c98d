import { Ajv, type ValidateFunction } from 'ajv'

function throwLogMessage(message: unknown): never {
  throw new Error(`ajv logged: ${message}`)
}

/** Default options, except that strict-mode log messages throw, and code optimization is off to save time. */
const ajv = new Ajv({
  logger: { log: throwLogMessage, warn: throwLogMessage, error: throwLogMessage },
  code: { optimize: false },
})

export function compileJsonSchema(schema: object): ValidateFunction {
  const validate = ajv.compile(schema)
  ajv.removeSchema(schema)
  return validate
}
