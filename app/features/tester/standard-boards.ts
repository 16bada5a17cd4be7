import type { Key } from '../../../protocol/definitions/types';
import { describeKeycode, type Legend } from '../../../protocol/keycodes';
import type { HostLegends } from '../../../protocol/keycodes/describe';
import { mayNotArrive, usageOf } from '../../keycodes/event-codes';
import type { Standard } from '../../settings/tester';
import type { Board, BoardKey } from './board';

export const SIZES = ['full', 'tkl', '75', '65', '60'] as const;
export type Size = (typeof SIZES)[number];

// A row is words: an event code, with `:width` unless it is 1, or `_:width` for a gap.
// `?` marks a key that many keyboards of this size lack, or have as Fn.
const spell = (prefix: string, characters: string): string =>
  [...characters].map((character) => prefix + character).join(' ');
const DIGITS = `${spell('Digit', '1234567890')} Minus Equal`;
const UPPER = `Tab:1.5 ${spell('Key', 'QWERTYUIOP')} BracketLeft BracketRight`;
const HOME = `CapsLock:1.75 ${spell('Key', 'ASDFGHJKL')} Semicolon Quote`;
const LOWER = `${spell('Key', 'ZXCVBNM')} Comma Period Slash`;
const LEFT_MODS = 'ControlLeft:1.25 MetaLeft:1.25 AltLeft:1.25';
const FUNCTION = 'Escape _ F1 F2 F3 F4 _:0.5 F5 F6 F7 F8 _:0.5 F9 F10 F11 F12';
const NAVIGATION = [
  'PrintScreen ScrollLock Pause',
  'Insert Home PageUp',
  'Delete End PageDown',
  '_:3',
  '_ ArrowUp _',
  'ArrowLeft ArrowDown ArrowRight',
];
const NUMPAD = [
  '_',
  'NumLock NumpadDivide NumpadMultiply NumpadSubtract',
  `${spell('Numpad', '789')} NumpadAdd`,
  spell('Numpad', '456'),
  `${spell('Numpad', '123')} NumpadEnter`,
  'Numpad0:2 NumpadDecimal',
];
const SIDE_COLUMN = ['Delete?', 'PageUp?', 'PageDown?', 'End?', 'ArrowRight'];

/** The five rows of the main block, 15 units wide. */
function mainBlock(standard: Standard, corner: string, hasArrows: boolean): string[] {
  const isJis = standard === 'JIS';
  const shiftWidth = 2.75 - Number(isJis) - Number(hasArrows);
  const space = isJis ? 'NonConvert:1.25 Space:3.75 Convert:1.25 KanaMode:1.25' : 'Space:6.25';
  const rightMods = hasArrows
    ? isJis
      ? 'AltRight?:0.875 ControlRight?:0.875'
      : 'AltRight? MetaRight? ControlRight?'
    : `AltRight:1.25 ${isJis ? '' : 'MetaRight?:1.25'} ContextMenu?:1.25 ControlRight:1.25`;
  return [
    `${corner} ${DIGITS} ${isJis ? 'IntlYen Backspace' : 'Backspace:2'}`,
    `${UPPER} ${standard === 'ANSI' ? 'Backslash:1.5' : '_:0.25 Enter:1.25'}`,
    `${HOME} ${standard === 'ANSI' ? 'Enter:2.25' : 'Backslash _:1.25'}`,
    `${standard === 'ISO' ? 'ShiftLeft:1.25 IntlBackslash' : 'ShiftLeft:2.25'} ${LOWER}
      ${isJis ? 'IntlRo' : ''} ShiftRight:${shiftWidth} ${hasArrows ? 'ArrowUp' : ''}`,
    `${LEFT_MODS} ${space} ${rightMods} ${hasArrows ? 'ArrowLeft ArrowDown' : ''}`,
  ];
}

const beside = (left: readonly string[], right: readonly string[], gap = ''): string[] =>
  left.map((row, at) => `${row} ${gap} ${right[at]}`);

function rowsOf(standard: Standard, size: Size): string[] {
  if (size === '60') return mainBlock(standard, 'Escape', false);
  if (size === '65') return beside(mainBlock(standard, 'Escape', true), SIDE_COLUMN);
  if (size === '75') {
    return [`${FUNCTION} Home?`, ...beside(mainBlock(standard, 'Backquote', true), SIDE_COLUMN)];
  }
  const tkl = beside([FUNCTION, ...mainBlock(standard, 'Backquote', false)], NAVIGATION, '_:0.25');
  return size === 'tkl' ? tkl : beside(tkl, NUMPAD, '_:0.25');
}

/** What is printed where it differs from ANSI: the legend, then the shifted one. */
const PRINTED: Readonly<Record<Standard, Readonly<Record<string, string>>>> = {
  ANSI: {},
  ISO: { Backslash: '# ~', IntlBackslash: '\\ |' },
  JIS: {
    Backquote: '半/全',
    Digit2: '2 "',
    Digit6: '6 &',
    Digit7: "7 '",
    Digit8: '8 (',
    Digit9: '9 )',
    Digit0: '0',
    Minus: '- =',
    Equal: '^ ~',
    BracketLeft: '@ `',
    BracketRight: '[ {',
    Semicolon: '; +',
    Quote: ': *',
    Backslash: '] }',
  },
};

function legendOf(code: string, standard: Standard): Legend {
  const [label, topLabel] = PRINTED[standard][code]?.split(' ') ?? [];
  return label ? { label, topLabel } : describeKeycode(usageOf(code), { numbering: 12 }).legend;
}

function shapeOf(code: string, standard: Standard): Partial<Key> {
  if (code === 'Enter' && standard !== 'ANSI') return { h: 2, x2: -0.25, y2: 0, w2: 1.5, h2: 1 };
  return code === 'NumpadAdd' || code === 'NumpadEnter' ? { h: 2 } : {};
}

/** A picture for any keyboard at all, whose keys are known by their key events. */
export function standardBoard(standard: Standard, size: Size, host?: HostLegends): Board {
  const rows = rowsOf(standard, size);
  const keys: BoardKey[] = [];
  rows.forEach((words, row) => {
    const y = rows.length > 5 && row > 0 ? row + 0.25 : row;
    let [x, col] = [0, 0];
    for (const word of words.trim().split(/\s+/)) {
      const [name = '', width = 1] = word.split(':');
      const [signal, w] = [name.replace('?', ''), Number(width)];
      if (signal !== '_') {
        const printed = legendOf(signal, standard);
        const legend = host?.faceOf(usageOf(signal), [])?.legend ?? printed;
        const isAlpha = /^(Key|Space|Numpad\d)/.test(signal) || /^[!-~]$/.test(printed.label);
        const place = { row, col: col++, x, y, w, h: 1, r: 0, rx: 0, ry: 0, d: false };
        const key: Key = {
          ...place,
          color: isAlpha ? 'alpha' : 'mod',
          ...shapeOf(signal, standard),
        };
        keys.push({ key, legend, signal, doubt: name === signal ? undefined : 'optional' });
      }
      x += w;
    }
  });
  return { picture: keys.map(({ key }) => key), keys, isWired: false, reportsMatrix: false };
}

/**
 * Adds, in a row of their own, those of these keys that the picture lacks. Media keys stay out,
 * since a knob sends them faster than any switch could.
 */
export function withExtraKeys(board: Board, codes: readonly string[]): Board {
  const last = board.picture.at(-1);
  const lacking = codes.filter(
    (code) =>
      usageOf(code) && !mayNotArrive(code) && !board.keys.some(({ signal }) => signal === code),
  );
  if (!last || lacking.length === 0) return board;
  const extras = lacking.map((signal, col) => ({
    key: { ...last, row: last.row + 1, col, x: col, y: last.y + 1.25, w: 1 },
    legend: legendOf(signal, 'ANSI'),
    signal,
  }));
  const keys = [...board.keys, ...extras];
  return { ...board, picture: keys.map(({ key }) => key), keys };
}
