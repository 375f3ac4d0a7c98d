import { isError, redactFields } from './redact-fields.ts'
import { redactText } from './redact-text.ts'

/** Writes one log entry. An error is passed in the field `err`. */
export type LogMethod = (fields: object, message: string) => void

/** The logger interface of an operator. A pino logger implements it. */
export interface Logger {
  debug: LogMethod
  info: LogMethod
  warn: LogMethod
  error: LogMethod
  /** Returns a logger that adds `fields` to each entry. */
  child(fields: Record<string, unknown>): Logger
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error' | 'silent'

const LEVELS: LogLevel[] = ['debug', 'info', 'warn', 'error', 'silent']

/** Returns a logger that writes each entry of `minLevel` or above to standard error, as one line of JSON. */
export function jsonLogger(minLevel: LogLevel = 'info'): Logger {
  if (!LEVELS.includes(minLevel))
    throw new TypeError(`The log level must be one of ${LEVELS.join(', ')}, but is ${minLevel}`)

  function createLogger(bindings: object): Logger {
    const createLevelMethod = (level: LogLevel): LogMethod =>
      LEVELS.indexOf(level) < LEVELS.indexOf(minLevel)
        ? () => {}
        : (fields, msg) => writeLine({ time: new Date().toISOString(), level, msg }, { ...bindings, ...fields })
    return {
      debug: createLevelMethod('debug'),
      info: createLevelMethod('info'),
      warn: createLevelMethod('warn'),
      error: createLevelMethod('error'),
      child: (fields) => createLogger({ ...bindings, ...fields }),
    }
  }
  return createLogger({})
}

/** Returns a logger that passes each entry to `logger` without the field values that the server quoted in it. */
export function createRedactingLogger(logger: Logger): Logger {
  const createMethod =
    (level: Exclude<LogLevel, 'silent'>): LogMethod =>
    (fields, message) =>
      // JavaScript callers of pino may omit the message.
      logger[level](redactFields(fields), typeof message === 'string' ? redactText(message) : message)
  return {
    debug: createMethod('debug'),
    info: createMethod('info'),
    warn: createMethod('warn'),
    error: createMethod('error'),
    child: (fields) => createRedactingLogger(logger.child(redactFields(fields))),
  }
}

function writeLine(standardFields: object, fields: object): void {
  const entries = Object.entries(redactFields({ ...standardFields, ...fields }))
  const members = entries.flatMap(([key, value]) => {
    const json = serializeField(value)
    return json === undefined ? [] : [`${JSON.stringify(key)}:${json}`]
  })
  process.stderr.write(`{${members.join(',')}}\n`)
}

function serializeField(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, toSerializable)
  } catch {
    // A class instance has a cycle, or its `toJSON` throws. The entry's other fields are still written.
    return '"[unserializable]"'
  }
}

function toSerializable(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value)
  if (!isError(value)) return value
  const { name, message, stack, cause, errors, error, suppressed } = value as AggregateError & SuppressedError
  return { type: name, message, stack, cause, errors, error, suppressed }
}
