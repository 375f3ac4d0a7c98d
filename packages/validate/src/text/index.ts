export { formatCount, formatSuggestion, formatTruncatedList } from './format.ts'
