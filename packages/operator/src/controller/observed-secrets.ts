import { isObject } from '@crdkit/runtime/internal'
import { REDACTED, redactValues } from '../support/redact-text.ts'
import { findSensitiveValues } from '../support/sensitive-values.ts'

const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)/g
const CREDENTIAL_VARIABLE = /TOKEN|SECRET|PASSWORD|CREDENTIAL|KEY/i

/** From this length on, a value is also redacted inside a longer word, as in `-p<password>`. */
const MIN_DISTINCTIVE_LENGTH = 8

/** The Secrets that one reconcile has read or written. More users can read a condition or an Event than a Secret. */
export class ObservedSecrets {
  readonly #secrets = new Set<unknown>()

  /** Records `value` if it is a Secret, or the Secrets in it if it is an array or a list. Returns `value`. */
  record<T>(value: T): T {
    if (Array.isArray(value)) for (const item of value) this.record(item)
    else if (isObject(value) && (value.kind === 'Secret' || value.kind === 'SecretList')) this.#secrets.add(value)
    return value
  }

  /** Returns `text` without the recorded values, the credentials of URLs, and those in environment variables. */
  redactText(text: string): string {
    const variables = Object.entries(process.env).flatMap(([name, value = '']) =>
      CREDENTIAL_VARIABLE.test(name) && value.length >= MIN_DISTINCTIVE_LENGTH ? value : [],
    )
    const values = [...findSensitiveValues([...this.#secrets], true), ...variables].flatMap((value) => [
      value,
      encodeURIComponent(value.toWellFormed()),
    ])
    const withoutDistinctive = values
      .filter(({ length }) => length >= MIN_DISTINCTIVE_LENGTH)
      .sort((a, b) => b.length - a.length)
      .reduce((result, value) => result.replaceAll(value, REDACTED), text)
    return redactValues(withoutDistinctive, values).replace(URL_CREDENTIALS, REDACTED)
  }
}
