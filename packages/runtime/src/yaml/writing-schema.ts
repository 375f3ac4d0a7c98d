import { FAILSAFE_SCHEMA, type Schema, Type } from 'js-yaml'
import { resolvePlainScalar } from './scalars.ts'

/** For js-yaml's `dump`: quotes each string that kubectl would read as something else, such as `y`, `0555` or `<<`. */
export const writingSchema: Schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('!json', {
      kind: 'scalar',
      resolve: (text: string) => resolvePlainScalar(text) !== undefined || text === '<<',
      predicate: (value: unknown) => value === null || ['boolean', 'number', 'bigint'].includes(typeof value),
      represent: (value: unknown) => String(value),
    }),
  ],
})

/** Also quotes dates and times. kubectl reads them as strings, but other tools that read manifests reformat them. */
export const manifestSchema: Schema = writingSchema.extend({
  implicit: [new Type('!timestamp', { kind: 'scalar', resolve: (text: string) => /^\d{4}-\d\d?-\d/.test(text) })],
})
