const COMPARISONS = {
  '==': (left: number, right: number) => left === right,
  '!=': (left: number, right: number) => left !== right,
  '<': (left: number, right: number) => left < right,
  '<=': (left: number, right: number) => left <= right,
  '>': (left: number, right: number) => left > right,
  '>=': (left: number, right: number) => left >= right,
};

type Operator = keyof typeof COMPARISONS | '&&' | '||';

export type Expression =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'value'; readonly name: string; readonly byte: number }
  | { readonly kind: 'not'; readonly operand: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    };

/** Undefined for a value that is not known. */
export type Lookup = (name: string, byte: number) => number | undefined;

export const FIRMWARE_VERSION = 'id_firmware_version';

/** From the loosest to the tightest, as in C. */
const PRECEDENCE: readonly (readonly Operator[])[] = [
  ['||'],
  ['&&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
];
const TOKEN = /\{[^{}]*\}|0x[\da-f]+|\d+|[=!<>]=|&&|\|\||\S/gi;
const MAX_TOKENS = 2000;
const MAX_DEPTH = 64;

class ShowIfSyntaxError extends Error {}

/**
 * Returns the parsed rule. For a faulty one, it returns the position of the fault, counted from 1.
 */
export function parseShowIf(text: string): { expression: Expression } | { column: number } {
  const tokens = tokensOf(text);
  let next = 0;

  function take<Token extends string>(...wanted: readonly Token[]): Token | undefined {
    const token = wanted.find((each) => each === tokens[next]?.[0]);
    if (token) next++;
    return token;
  }

  function binary(level: number, depth: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return operand(depth);
    let left = binary(level + 1, depth);
    for (let operator; (operator = take(...operators));) {
      left = { kind: 'binary', operator, left, right: binary(level + 1, depth) };
    }
    return left;
  }

  function operand(depth: number): Expression {
    if (depth > MAX_DEPTH || next > MAX_TOKENS) throw new ShowIfSyntaxError();
    if (take('!')) return { kind: 'not', operand: operand(depth + 1) };
    if (take('(')) {
      const inner = binary(0, depth + 1);
      if (!take(')')) throw new ShowIfSyntaxError();
      return inner;
    }
    const leaf = parseLeaf(tokens[next]?.[0] ?? '');
    next++;
    return leaf;
  }

  try {
    const expression = binary(0, 0);
    if (next === tokens.length) return { expression };
  } catch (error) {
    if (!(error instanceof ShowIfSyntaxError)) throw error;
  }
  return { column: (tokens[next]?.index ?? text.length) + 1 };
}

/** Stops once there are enough tokens to show that the rule is too long. */
function tokensOf(text: string): RegExpExecArray[] {
  const tokens: RegExpExecArray[] = [];
  for (const token of text.matchAll(TOKEN)) {
    if (tokens.push(token) > 2 * MAX_TOKENS) break;
  }
  return tokens;
}

function parseLeaf(token: string): Expression {
  if (/^\d/.test(token)) return { kind: 'number', value: Number(token) };
  const inner = token.startsWith('{') ? token.slice(1, -1).trim() : '';
  if (inner === '') throw new ShowIfSyntaxError();
  const [, name = inner, byte = 0] = /^(.+)\.(\d+)$/.exec(inner) ?? [];
  return { kind: 'value', name, byte: Number(byte) };
}

/** Returns undefined when the result depends on a value that is not known. */
export function evaluate(expression: Expression, lookup: Lookup): number | undefined {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'value') return lookup(expression.name, expression.byte);
  if (expression.kind === 'not') {
    const value = evaluate(expression.operand, lookup);
    return value === undefined ? undefined : Number(!value);
  }
  const { operator } = expression;
  const left = evaluate(expression.left, lookup);
  const right = evaluate(expression.right, lookup);
  if (operator === '&&' && (left === 0 || right === 0)) return 0;
  if (operator === '||' && (left || right)) return 1;
  if (left === undefined || right === undefined) return undefined;
  if (operator === '&&' || operator === '||') return Number(operator === '&&');
  return Number(COMPARISONS[operator](left, right));
}

/** A control is hidden only when its condition is known to be false. */
export function mayHold(conditions: readonly Expression[], lookup: Lookup): boolean {
  return conditions.every((condition) => evaluate(condition, lookup) !== 0);
}

export function namesIn(expression: Expression): string[] {
  const names: string[] = [];
  const visit = (part: Expression): void => {
    if (part.kind === 'value') names.push(part.name);
    else if (part.kind === 'not') visit(part.operand);
    else if (part.kind === 'binary') [part.left, part.right].forEach(visit);
  };
  visit(expression);
  return names;
}
