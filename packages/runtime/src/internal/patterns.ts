// Running and reading Go's regular expressions in their compiled form.
export { getMatcher } from '../pattern/match.ts'
export {
  findEpsilonClosure,
  getCharacterClass,
  type Instruction,
  matchesCharacter,
  readProgram,
  TEXT_BOUNDARY,
} from '../pattern/program.ts'
