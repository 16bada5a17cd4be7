/** What the names in an expression mean. Each function throws for one that it does not know. */
export interface Scope {
  constant(name: string): number;
  call(name: string, args: readonly number[]): number;
  /** The text is no constant expression. */
  refuse(): never;
}

type Operator = (left: number, right: number) => number | boolean;

/** C's operators, from those that bind least to those that bind most. */
const LEVELS: readonly ReadonlyMap<string, Operator>[] = (
  [
    { '||': (a, b) => a !== 0 || b !== 0 },
    { '&&': (a, b) => a !== 0 && b !== 0 },
    { '|': (a, b) => a | b },
    { '^': (a, b) => a ^ b },
    { '&': (a, b) => a & b },
    { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
    { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
    {
      '<<': (a, b) => (b < 0 ? NaN : a * 2 ** b),
      '>>': (a, b) => (b < 0 || b > 31 ? NaN : a >> b),
    },
    { '+': (a, b) => a + b, '-': (a, b) => a - b },
    { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
  ] as Record<string, Operator>[]
).map((level) => new Map(Object.entries(level)));

const PREFIXES = new Map<string, (value: number) => number>([
  ['+', (value) => value],
  ['-', (value) => 0 - value],
  ['~', (value) => ~value],
  ['!', (value) => Number(value === 0)],
]);

const TOKEN = /\/\*.*?\*\/|\w+|<<|>>|[<>=!]=|&&|\|\||\S/gs;
const NUMBER = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)[ul]{0,3}$/i;

/** It also bounds how deep an expression can nest. */
const MAX_TOKENS = 200;
const MAX_CHARS = 1000;

/** The value that a C compiler gives a constant expression. Nothing in it is run as code. */
export function evaluateC(text: string, scope: Scope): number {
  if (text.length > MAX_CHARS) scope.refuse();
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !token.startsWith('/*'));
  if (tokens.length > MAX_TOKENS) scope.refuse();
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  const expect = (token: string): unknown => take(token) || scope.refuse();
  // A division by zero or an overflow would become an innocent number at the next `|`.
  const checked = (value: number): number => (Math.abs(value) < 2 ** 31 ? value : scope.refuse());

  function expression(): number {
    const condition = binary(0);
    if (!take('?')) return condition;
    const ifTrue = expression();
    expect(':');
    const ifFalse = expression();
    return condition ? ifTrue : ifFalse;
  }

  function binary(level: number): number {
    const operators = LEVELS[level];
    if (!operators) return operand();
    let value = binary(level + 1);
    for (;;) {
      const operator = operators.get(tokens[at] ?? '');
      if (!operator) return value;
      at++;
      value = checked(Number(operator(value, binary(level + 1))));
    }
  }

  function operand(): number {
    const token = tokens[at++] ?? scope.refuse();
    const prefix = PREFIXES.get(token);
    if (prefix) return prefix(operand());
    if (token === '(') {
      const isCast = take('uint16_t');
      const inner = isCast ? 0 : expression();
      expect(')');
      return isCast ? operand() & 0xffff : inner;
    }
    const digits = NUMBER.exec(token)?.[1];
    if (digits) return checked(Number(digits.replace(/^0(?=\d)/, '0o')));
    if (!/^[a-z_]/i.test(token)) scope.refuse();
    if (!take('(')) return scope.constant(token);
    const args = [expression()];
    while (take(',')) args.push(expression());
    expect(')');
    return scope.call(token, args);
  }

  const value = expression();
  return at === tokens.length ? value : scope.refuse();
}
