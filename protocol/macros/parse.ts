import { parseIfValid } from '../keycodes/parse';
import type { Problem } from '../problem';
import { fitsInMacro, type MacroFormat, maxDelayMs } from './format';
import { US_LAYOUT } from './keystrokes';
import { safeExcerpt, scriptProblems, unfitKeys, untypable } from './problems';
import type { Step } from './steps';

/** How many unknown names of one block an error lists. */
const MOST_NAMED = 20;

/** A stretch of a script, in UTF-16 units. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Fault extends Span {
  readonly problem: Problem;
}

export interface ParsedScript {
  /** What could be read. It is the whole macro only when there are no faults. */
  readonly steps: Step[];
  readonly faults: Fault[];
}

export interface Token extends Span {
  readonly kind: 'text' | 'block' | 'unclosed';
  readonly source: string;
}

/** Cuts a script into text and blocks. `\{` is text; so are other backslashes, and a lone `}`. */
export function tokenize(script: string): Token[] {
  return [...tokensOf(script)];
}

function* tokensOf(script: string): Generator<Token> {
  const token = (kind: Token['kind'], from: number, to: number): Token => ({
    kind,
    from,
    to,
    source: script.slice(from, to),
  });
  // A script that comes from a file may start with its BOM.
  let end = script.startsWith('\ufeff') ? 1 : 0;
  for (const { 0: match, index } of script.matchAll(/\\\{|\{[^{}]*\}?/g)) {
    if (match === '\\{') continue;
    if (index > end) yield token('text', end, index);
    end = index + match.length;
    yield token(match.endsWith('}') ? 'block' : 'unclosed', index, end);
  }
  if (script.length > end) yield token('text', end, script.length);
}

const isUsCharacter = (character: string): boolean => !!US_LAYOUT.keystrokeOf(character);

/** Reads a script, with every fault at its place. Text stays characters, checked by `canType`. */
export function parseScript(
  script: string,
  format: MacroFormat,
  canType?: (character: string) => boolean,
): ParsedScript {
  const steps: Step[] = [];
  const faults: Fault[] = [];
  for (const read of readScript(script, format, canType)) {
    if ('problem' in read) faults.push(read);
    else steps.push(read);
  }
  return { steps, faults };
}

/** The steps and faults in their order, so that a reader can stop at the first fault. */
export function* readScript(
  script: string,
  format: MacroFormat,
  canType: (character: string) => boolean = isUsCharacter,
): Generator<Step | Fault> {
  for (const { kind, from, to, source } of tokensOf(script)) {
    if (kind === 'text') {
      yield { kind, text: source.replaceAll('\\{', '{').replace(/\r\n?/g, '\n') };
      for (const { 0: written, index } of source.matchAll(/\r\n|\\\{|./gsu)) {
        const character = written === '\\{' ? '{' : written;
        if (character.startsWith('\r') || canType(character)) continue;
        const at = from + index;
        yield { from: at, to: at + written.length, problem: untypable(character) };
      }
    } else if (kind === 'unclosed') {
      yield { from, to, problem: scriptProblems.problem('macro-unclosed-block') };
    } else {
      const read = readBlock(source.slice(1, -1).trim(), format);
      yield 'kind' in read ? read : { from, to, problem: read };
    }
  }
}

function readBlock(inside: string, format: MacroFormat): Step | Problem {
  if (/^\d+$/.test(inside)) {
    if (!format.hasDelays) return scriptProblems.problem('macro-no-delays');
    const limit = maxDelayMs(format);
    return inside.length > String(limit).length || Number(inside) > limit
      ? scriptProblems.problem('macro-invalid-delay', { delay: safeExcerpt(inside), limit })
      : { kind: 'delay', delayMs: Number(inside) };
  }
  const words = splitNames(inside);
  if (words.length === 0) return scriptProblems.problem('macro-empty-block');
  const sign = words.length === 1 ? /^[+-](?=.)/s.exec(words[0] ?? '')?.[0] : undefined;
  const keys: number[] = [];
  const unknown: string[] = [];
  const unfit: string[] = [];
  for (const name of sign ? words.map((word) => word.slice(1).trim()) : words) {
    const key = parseIfValid(name, format.numbering);
    if (key === undefined) unknown.push(name);
    else if (fitsInMacro(key, format)) keys.push(key);
    else unfit.push(name);
    if (unknown.length === MOST_NAMED) break;
  }
  if (unknown.length > 0) {
    return scriptProblems.problem('macro-unknown-keycodes', {
      list: safeExcerpt(unknown.join(', ')),
    });
  }
  if (unfit.length > 0) return unfitKeys(unfit.join(', '), format);
  const [key] = keys;
  if (key === undefined || keys.length > 1) return { kind: 'chord', keys };
  return { kind: sign === '+' ? 'down' : sign === '-' ? 'up' : 'tap', key };
}

/**
 * A comma inside `LT(1,KC_A)` does not separate names, so that an error can quote the whole
 * keycode.
 */
function splitNames(inside: string): string[] {
  const names: string[] = [];
  let name = '';
  let depth = 0;
  for (const character of inside) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (character === ',' && depth <= 0) {
      names.push(name);
      name = '';
    } else {
      name += character;
    }
  }
  return [...names, name].map((each) => each.trim()).filter(Boolean);
}
