import { printParseErrorCode, visit } from 'jsonc-parser';
import type { KeywrightError } from '../problem';
import { MAX_JSON_DEPTH } from './nesting';
import { formatProblems } from './problems';
import { MAX_FILE_BYTES } from './text';

const EXCERPT_LENGTH = 24;

type Container = unknown[] | Record<string, unknown>;

const SYNTAX_CODES: Readonly<Record<string, 'json-comma' | 'json-string' | 'json-trailing'>> = {
  CommaExpected: 'json-comma',
  EndOfFileExpected: 'json-trailing',
  UnexpectedEndOfString: 'json-string',
  InvalidUnicode: 'json-string',
  InvalidEscapeCharacter: 'json-string',
  InvalidCharacter: 'json-string',
};

export function checkFileSize(fileName: string, sizeBytes: number): void {
  if (sizeBytes <= MAX_FILE_BYTES) return;
  throw formatProblems.error('file-too-large', {
    file: fileName,
    limitMb: MAX_FILE_BYTES / 2 ** 20,
  });
}

/** JSON as people edit it: a BOM, comments and trailing commas are fine. `__proto__` is dropped. */
export function parseJsonFile(fileName: string, text: string): unknown {
  checkFileSize(fileName, text.length);
  checkFileSize(fileName, new TextEncoder().encode(text).length);
  const json = withPlainSpaces(withoutFence(text));
  if (json.trim() === '') throw formatProblems.error('file-empty', { file: fileName });

  const root: unknown[] = [];
  const open: Container[] = [];
  let property = '';
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else if (property !== '__proto__') parent[property] = value;
  };
  const begin = (container: Container, line: number): void => {
    if (open.length === MAX_JSON_DEPTH) {
      const params = { file: fileName, line: line + 1, limit: MAX_JSON_DEPTH };
      throw formatProblems.error('json-too-deep', params);
    }
    add(container);
    open.push(container);
  };

  visit(
    json,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => void (property = name),
      onLiteralValue: add,
      onError: (code, offset, length, line, column) => {
        const found = json.slice(offset, offset + Math.min(length, EXCERPT_LENGTH));
        const place = { file: fileName, line: line + 1, column: column + 1, found };
        throw syntaxError(printParseErrorCode(code), place);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/**
 * A plain member of the outermost object, as the file spells it. Parsing rounds a number of more
 * than 53 bits. The text is one that `parseJsonFile` has taken.
 */
export function sourceOfMember(text: string, name: string): string | undefined {
  const json = withPlainSpaces(withoutFence(text));
  let depth = 0;
  let property = '';
  let source: string | undefined;
  const [open, close] = [(): void => void depth++, (): void => void depth--];
  visit(json, {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty: (found) => void (property = found),
    onLiteralValue(_value, offset, length) {
      if (depth === 1 && property === name) source = json.slice(offset, offset + length);
    },
  });
  return source;
}

function syntaxError(
  parserCode: string,
  place: { file: string; line: number; column: number; found: string },
): KeywrightError {
  const code = place.found === '' ? 'json-cut-short' : (SYNTAX_CODES[parserCode] ?? 'json-syntax');
  return formatProblems.error(code, place);
}

/** JSON copied from a chat or a README comes in a code fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*/.exec(text);
  const closingAt = text.trimEnd().length - '```'.length;
  if (!opening || !text.startsWith('```', closingAt)) return text;
  return `${opening[1]}${text.slice(opening[0].length, closingAt)}`;
}

/** JSON copied from a web page has no-break and zero-width spaces between its tokens. */
function withPlainSpaces(text: string): string {
  if (!/[\u00a0\u200b\u3000\ufeff]/.test(text)) return text;
  return text.replace(
    /("(?:[^"\\\n]|\\.)*"?|\/\/.*)|[\u00a0\u200b\u3000\ufeff]/g,
    (_, kept: string | undefined) => kept ?? ' ',
  );
}
