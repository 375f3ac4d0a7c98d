/** The schema keywords that bound the size of a value, by its type. */
export const SIZE_KEYWORDS_BY_TYPE = {
  string: ['minLength', 'maxLength'],
  array: ['minItems', 'maxItems'],
  object: ['minProperties', 'maxProperties'],
} as const

export type SizeKeyword = (typeof SIZE_KEYWORDS_BY_TYPE)[keyof typeof SIZE_KEYWORDS_BY_TYPE][number]

export const SIZE_KEYWORDS: readonly SizeKeyword[] = /* @__PURE__ */ Object.values(SIZE_KEYWORDS_BY_TYPE).flat()

/** The schema keywords that constrain a number. */
export const NUMBER_KEYWORDS = ['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum', 'multipleOf'] as const
