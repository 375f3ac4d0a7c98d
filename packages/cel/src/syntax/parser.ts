// Parses the source of an expression to a syntax tree. The quirks are those of cel-go's parser/parser.go.
import { countCodePoints } from '@crdkit/runtime/internal'
import { Double, toInt, toUint } from '../values/numbers.ts'
import { CelError, type Value } from '../values/value.ts'
import { CompileError, type Expression, getQualifiedName, getSubexpressions, type Item, type MapEntry } from './ast.ts'
import { readToken, type Token } from './lexer.ts'
import { expandMacro } from './macros.ts'
import { isReserved } from './names.ts'

// The server's limits. They also bound the recursion of everything that walks a tree.
const MAX_DEPTH = 250
const MAX_CODE_POINTS = 100_000

/** Returns the precedence of a binary operator, or zero for any other token. */
function getPrecedence({ kind, text }: Token): number {
  if (kind !== 'symbol') return 0
  return RELATIONS.includes(text) ? 1 : '+-'.includes(text) ? 2 : '*/%'.includes(text) ? 3 : 0
}

const RELATIONS = ['==', '!=', '<', '<=', '>', '>=', 'in']

/** Parses a CEL expression, with its macros recognised. Throws `CompileError`. */
export function parse(source: string): Expression {
  if (source.length > MAX_CODE_POINTS && countCodePoints(source) > MAX_CODE_POINTS) {
    throw new CompileError(`expression code point size exceeds limit: ${MAX_CODE_POINTS}`)
  }
  return new Parser(source).parseAll()
}

class Parser {
  private readonly source: string
  private token: Token
  /** How many expressions enclose the current token. */
  private nesting = 0

  constructor(source: string) {
    this.source = source
    this.token = readToken(source, 0)
  }

  parseAll(): Expression {
    const expression = this.parseExpression()
    if (this.token.kind !== 'end') this.fail('an operator or the end')
    checkDepth(expression, 0)
    return expression
  }

  private parseExpression(): Expression {
    if (++this.nesting > MAX_DEPTH) throw createDepthError(this.token.offset)
    let result = this.parseLogical('or')
    const { offset } = this.token
    if (this.accept('?')) {
      const whenTrue = this.parseLogical('or')
      this.expect(':')
      result = { kind: 'conditional', condition: result, whenTrue, whenFalse: this.parseExpression(), offset }
    }
    this.nesting--
    return result
  }

  private parseLogical(kind: 'and' | 'or'): Expression {
    const symbol = kind === 'or' ? '||' : '&&'
    const first = this.parseTerm(kind)
    const { text, offset } = this.token
    if (text !== symbol) return first
    const terms = [first]
    while (this.accept(symbol)) terms.push(this.parseTerm(kind))
    return { kind, terms, offset }
  }

  private parseTerm(of: 'and' | 'or'): Expression {
    return of === 'or' ? this.parseLogical('and') : this.parseBinary(0)
  }

  /** Parses an operand and the following operators whose precedence is above `minPrecedence`. */
  private parseBinary(minPrecedence: number): Expression {
    let left = this.parseUnary()
    for (let level = getPrecedence(this.token); level > minPrecedence; level = getPrecedence(this.token)) {
      const { text, offset } = this.advance()
      left = { kind: 'call', name: text === 'in' ? '@in' : `_${text}_`, args: [left, this.parseBinary(level)], offset }
    }
    return left
  }

  private parseUnary(): Expression {
    const { text, offset } = this.token
    if ((text !== '!' && text !== '-') || this.isAtNegativeNumber()) return this.parseMember()
    let count = 0
    while (this.accept(text)) count++
    const operand = this.parseMember()
    // Server quirk: pairs cancel before types are checked, so `!!1` is 1.
    return count % 2 ? { kind: 'call', name: `${text}_`, args: [operand], offset } : operand
  }

  /** The sign is part of the literal; otherwise the minimum int could not be written. */
  private isAtNegativeNumber(): boolean {
    if (this.token.text !== '-') return false
    const next = readToken(this.source, this.token.offset + 1)
    return next.kind === 'number' && !/u$/i.test(next.text)
  }

  private parseMember(): Expression {
    let operand = this.parsePrimary()
    for (let chainLength = 0; ; chainLength++) {
      const { offset } = this.token
      if (chainLength > MAX_DEPTH) throw createDepthError(offset)
      if (this.accept('.')) {
        const optional = this.accept('?')
        const isQuoted = this.token.kind === 'quotedName'
        const field = isQuoted ? this.advance().text.slice(1, -1) : this.parseName()
        const isCall = !optional && !isQuoted && this.token.text === '('
        operand = isCall
          ? this.parseCall(field, operand)
          : { kind: 'select', operand, field, optional, isQuoted, offset }
      } else if (this.accept('[')) {
        const optional = this.accept('?')
        operand = { kind: 'index', operand, index: this.parseExpression(), optional, offset }
        this.expect(']')
      } else if (this.token.text === '{' && getQualifiedName(operand)) {
        operand = this.parseMessage(getQualifiedName(operand) as string)
      } else {
        return operand
      }
    }
  }

  private parsePrimary(): Expression {
    const { kind, text, offset } = this.token
    // A leading dot resolves a name in the root scope, which is the only one that rules have.
    if (kind === 'name' || this.accept('.')) return this.parseIdentifierOrCall(offset)
    if (this.accept('[')) return { kind: 'list', items: this.parseSequence(']', () => this.parseItem()), offset }
    if (this.accept('{')) return { kind: 'map', entries: this.parseSequence('}', () => this.parseEntry()), offset }
    if (text !== '(') return { kind: 'literal', value: this.parseLiteral(), offset }
    this.advance()
    const inner = this.parseExpression()
    this.expect(')')
    return inner
  }

  private parseLiteral(): Value {
    const { kind, text, offset } = this.token
    if (kind === 'quoted') return this.advance().value
    if (kind === 'number') return parseNumber(this.advance().text, '', offset)
    if (this.isAtNegativeNumber() && this.accept('-')) return parseNumber(this.advance().text, '-', offset)
    if (this.accept('true') || this.accept('false')) return text === 'true'
    return this.accept('null') ? null : this.fail('a value')
  }

  private parseIdentifierOrCall(offset: number): Expression {
    const name = this.parseName()
    if (isReserved(name)) throw new CompileError(`reserved identifier: ${name}`, offset)
    return this.token.text === '(' ? this.parseCall(name) : { kind: 'identifier', name, offset }
  }

  private parseCall(name: string, target?: Expression): Expression {
    const { offset } = this.advance()
    const args: Expression[] = []
    if (this.token.text !== ')') {
      do args.push(this.parseExpression())
      while (this.accept(','))
    }
    this.expect(')')
    return expandMacro({ kind: 'call', name, target, args, offset })
  }

  /** A protobuf message such as `T{a: 1, ?b: c}` becomes a call of the function `T{a;?b}`. */
  private parseMessage(type: string): Expression {
    const { offset } = this.advance()
    const fields: string[] = []
    const args = this.parseSequence('}', () => {
      fields.push((this.accept('?') ? '?' : '') + this.parseName())
      this.expect(':')
      return this.parseExpression()
    })
    return { kind: 'call', name: `${type}{${fields.join(';')}}`, args, offset }
  }

  /** Parses the elements of a list or map literal up to `closing`. A trailing comma is allowed, even if it is empty. */
  private parseSequence<Part>(closing: string, readPart: () => Part): Part[] {
    const parts: Part[] = []
    if (!this.accept(',')) {
      while (this.token.text !== closing) {
        parts.push(readPart())
        if (!this.accept(',')) break
      }
    }
    this.expect(closing)
    return parts
  }

  private parseItem(): Item {
    const optional = this.accept('?')
    return { optional, value: this.parseExpression() }
  }

  private parseEntry(): MapEntry {
    const { optional, value: key } = this.parseItem()
    this.expect(':')
    return { optional, key, value: this.parseExpression() }
  }

  private parseName(): string {
    if (this.token.kind !== 'name') this.fail('a name')
    return this.advance().text
  }

  private advance(): Token {
    const { token } = this
    this.token = readToken(this.source, token.offset + token.text.length)
    return token
  }

  private accept(symbol: string): boolean {
    if (this.token.text !== symbol) return false
    this.advance()
    return true
  }

  private expect(symbol: string): void {
    if (!this.accept(symbol)) this.fail(`'${symbol}'`)
  }

  private fail(expected: string): never {
    const { kind, text, offset } = this.token
    const found = kind === 'end' ? 'the end' : kind === 'quoted' ? 'a string' : `'${text}'`
    throw new CompileError(`Syntax error: expected ${expected} but found ${found}`, offset)
  }
}

function parseNumber(text: string, sign: string, offset: number): Value {
  if (!text.startsWith('0x') && /[.eE]/.test(text)) {
    const value = Number(sign + text)
    if (!Number.isFinite(value)) throw new CompileError('invalid double literal', offset)
    return new Double(value)
  }
  const isUnsigned = /u$/i.test(text)
  const value = isUnsigned ? toUint(BigInt(text.slice(0, -1))) : toInt(sign ? -BigInt(text) : BigInt(text))
  if (value instanceof CelError) throw new CompileError(`invalid ${isUnsigned ? 'uint' : 'int'} literal`, offset)
  return value
}

/** Chains such as `a + b + c` deepen the tree without nesting the text, so they have a limit of their own. */
function checkDepth(expression: Expression, parentDepth: number): void {
  const depth = parentDepth + (isChainLink(expression) ? 1 : 0)
  if (depth > MAX_DEPTH) throw createDepthError(expression.offset)
  for (const child of getSubexpressions(expression)) checkDepth(child, depth)
}

function isChainLink(expression: Expression): boolean {
  if (expression.kind === 'call') return expression.target !== undefined || /^_.*_$|^@/.test(expression.name)
  return ['select', 'has', 'index', 'conditional', 'macro'].includes(expression.kind)
}

function createDepthError(offset: number): CompileError {
  return new CompileError(`expression recursion limit exceeded: ${MAX_DEPTH}`, offset)
}
