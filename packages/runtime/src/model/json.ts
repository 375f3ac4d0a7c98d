/** Any value that JSON can hold. An int64 outside the safe range of `number` is a `bigint`. */
export type JsonValue = string | number | bigint | boolean | null | JsonValue[] | JsonObject

/** A JSON object. Every key is data, `__proto__` included. */
export interface JsonObject {
  [key: string]: JsonValue
}
