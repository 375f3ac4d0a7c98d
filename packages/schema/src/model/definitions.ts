import type { ApiPackage, Schema, TypeDefinition } from './schema.ts'

/** Returns the directory of an API package, such as `apps/v1` or `example.com/v1`. */
export function getPackageDirectory({ groupDirectory, version }: ApiPackage): string {
  return `${groupDirectory}/${version}`
}

/** Returns the type definitions that are reachable from `schemas` through those that `shouldInclude` accepts. */
export function collectTypeDefinitions(
  schemas: Iterable<Schema>,
  shouldInclude: (definition: TypeDefinition) => boolean = () => true,
): Set<TypeDefinition> {
  const found = new Set<TypeDefinition>()
  const visitSchema = ({ definition, items, additionalProperties: values }: Schema): void => {
    if (definition && shouldInclude(definition)) found.add(definition)
    if (items) visitSchema(items)
    if (typeof values === 'object') visitSchema(values)
  }
  for (const schema of schemas) visitSchema(schema)
  for (const { schema } of found) schema.properties.forEach(visitSchema)
  return found
}
