import type { JsonObject } from '@crdkit/runtime'
import { deepEqual } from '@crdkit/runtime/internal'
import { OptionError } from './check-options.ts'
import { createVariantRules } from './rules.ts'
import { SchemaBuilder, toFieldEntries } from './schema-builder.ts'

/**
 * Returns one object with the fields of all `variants`, and rules that tie each field to the enum `discriminator`. A
 * structural schema cannot declare fields in the branches of a `oneOf`.
 */
export function createUnion(discriminator: string, variants: { readonly [name: string]: unknown }): SchemaBuilder {
  const variantNames = Object.keys(variants)
  if (variantNames.length === 0) throw new TypeError('s.union needs at least one variant')
  const uses = Object.entries(variants).flatMap(([variant, fields]) =>
    toFieldEntries(fields).map(([name, schema]) => ({ variant, name, schema })),
  )
  const fields = [...Map.groupBy(uses, ({ name }) => name)].map(([name, fieldUses]) => {
    const [{ schema }] = fieldUses
    const isCommon = fieldUses.length === variantNames.length
    if (name === discriminator) throw new OptionError(name, `a variant cannot declare the discriminator ${name}`)
    if (fieldUses.some((use) => !deepEqual(use.schema.json as JsonObject, schema.json as JsonObject)))
      throw new OptionError(name, `the field ${name} must have the same schema in every variant that has it`)
    if (!isCommon && schema.json.default !== undefined)
      throw new OptionError(name, `the field ${name} cannot have a default: the server would set it in every variant`)
    const requiredVariants = fieldUses.filter((use) => use.schema.isRequired).map(({ variant }) => variant)
    if (requiredVariants.length === variantNames.length) return { name, schema, rules: [] }
    const allowedVariants = isCommon ? undefined : fieldUses.map(({ variant }) => variant)
    const rules = createVariantRules(discriminator, name, allowedVariants, requiredVariants)
    return { name, schema: schema.optional(), rules }
  })
  return new SchemaBuilder({ type: 'object' })
    .extend({
      [discriminator]: new SchemaBuilder({ type: 'string', enum: variantNames }),
      ...Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    })
    .with({ rules: fields.flatMap(({ rules }) => rules) })
}
