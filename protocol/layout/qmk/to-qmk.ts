// QMK checks only a keymap's shape, and leaves the rest to its compiler. So all that is written here
// is known to compile, and what is not goes into a warning.
import { fromHex } from '../../bytes';
import type { Definition, Matrix } from '../../definitions/types';
import { isRecord } from '../../formats/file-kind';
import type { Additions, LayoutFile } from '../../formats/layout-file/schema';
import type { QmkKeyboard, QmkLayout } from '../../formats/qmk/data';
import type { QmkAction } from '../../formats/qmk/keymap';
import { decodeKeycode, formatKeycode, isBlank, parseStored } from '../../keycodes';
import { QMK_NUMBERING } from '../../keycodes/qmk-expressions';
import { formatForQmk, toQmkNumber } from '../../keycodes/qmk-names';
import { offsetIn, USER_KEYS } from '../../keycodes/ranges';
import { decodeSteps, macroFormatIn, scriptToBytes } from '../../macros';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { rowColOf } from '../../row-col';
import { ENTRY_KINDS, type EntryKind, fieldsOf } from '../entries';
import { layoutProblems } from '../problems';
import { settingsSchema } from '../settings';
import { placesInLayout } from './fit';
import { actionsOfSteps, EMPTY_MACRO } from './macros';
import { keymapJsonProblems as problems } from './problems';

const MAX_LAYERS = 16;
export const MAX_MACROS = 32;
/** VIA's own default, which any keyboard that runs it has room for. */
const USUAL_VIA_LAYERS = 4;

/** What a keymap.json is written for. */
export interface QmkTarget {
  readonly keyboard: QmkKeyboard;
  readonly layout: QmkLayout;
  /** The matrix that the layout's own layers are in. */
  readonly matrix: Matrix;
  /** A keyboard has held the layout, so its storage has room for this many layers. */
  readonly isFromKeyboard: boolean;
  readonly warnings: readonly Problem[];
}

interface Source {
  readonly file: LayoutFile;
  readonly additions: Additions;
  readonly target: QmkTarget;
  readonly parse: (stored?: string) => number;
  /** Spells a stored keycode for QMK. */
  readonly spell: (stored: string | undefined, place: () => Problem) => string;
  readonly warnings: Problem[];
}

/** A saved layout as the text of a keymap.json. The definition only names the maker's keys. */
export function toQmk(
  file: LayoutFile,
  target: QmkTarget,
  definition?: Definition,
): { text: string; warnings: Problem[] } {
  const additions = file.keywright ?? { version: 1, numbering: QMK_NUMBERING };
  const { numbering } = additions;
  const warnings = [...target.warnings];
  const written = new Set<number>();
  const parse: Source['parse'] = (stored = 'KC_NO') => parseStored(stored, numbering);
  const spell: Source['spell'] = (stored, place) => {
    const value = toQmkNumber(parse(stored), numbering);
    if (value === undefined) {
      const text = formatKeycode(parse(stored), numbering);
      warnings.push(withCause(place(), problems.problem('qmk-keycode-lost', { text })));
    }
    written.add(value ?? 0);
    return formatForQmk(value ?? 0);
  };
  const source: Source = { file, additions, target, parse, spell, warnings };
  const layers = layersOf(source);
  const encoders = encodersOf(source, layers.length);
  const macros = macrosOf(source);
  const hasVia = target.isFromKeyboard || layers.length <= USUAL_VIA_LAYERS;
  if (!hasVia) warnings.push(problems.problem('qmk-without-via', { count: layers.length }));
  else if (additions.vial) warnings.push(problems.problem('qmk-not-vial'));
  warnings.push(...keysWithoutCode([...written], definition), ...partsLeftOut(source));
  const keymap = {
    version: 1,
    keyboard: target.keyboard.folder,
    keymap: 'keywright',
    layout: target.layout.name,
    config: {
      // Without VIA, Keywright could not reach the keyboard once it runs the new firmware.
      features: { via: hasVia || undefined, encoder_map: encoders && true },
      dynamic_keymap: hasVia ? { layer_count: layers.length } : undefined,
    },
    layers,
    encoders,
    macros,
  };
  return { text: `${JSON.stringify(keymap, undefined, 2)}\n`, warnings };
}

function layersOf({ file, additions, target, parse, spell, warnings }: Source): string[][] {
  const { layout, matrix } = target;
  const kept = file.layers.slice(0, MAX_LAYERS);
  const isUsed = (stored?: string): boolean => !isBlank(parse(stored));
  const given = placesInLayout(layout);
  for (let at = 0; at < matrix.rows * matrix.cols; at++) {
    const { row, col } = rowColOf(at, matrix.cols);
    const lost = given.has(`${row},${col}`) ? [] : kept.map((keys) => keys[at]).filter(isUsed);
    const names = new Set(lost.map((stored) => formatKeycode(parse(stored), additions.numbering)));
    if (names.size === 0) continue;
    const keycodes = [...names].join(', ');
    warnings.push(problems.problem('qmk-key-lost', { row, col, keycodes, layout: layout.name }));
  }
  for (const [layer, keys] of [...file.layers.entries()].slice(MAX_LAYERS)) {
    const turns = (file.encoders ?? []).flatMap((layers) => layers[layer] ?? []);
    if (![...keys, ...turns].some(isUsed)) continue;
    warnings.push(problems.problem('qmk-layer-lost', { layer, count: MAX_LAYERS }));
  }
  return kept.map((keys, layer) =>
    layout.keys.map(({ matrix: [row, col] }) =>
      spell(col < matrix.cols ? keys[row * matrix.cols + col] : undefined, () =>
        layoutProblems.problem('at-key', { layer, row, col }),
      ),
    ),
  );
}

/** QMK needs each of the keyboard's encoders, on as many layers as the keys have. */
function encodersOf(
  { file: { encoders = [] }, target, parse, spell, warnings }: Source,
  layerCount: number,
): { ccw: string; cw: string }[][] | undefined {
  const { encoderCount, folder } = target.keyboard;
  for (const [encoder, layers] of [...encoders.entries()].slice(encoderCount)) {
    if (layers.flat().every((stored) => isBlank(parse(stored)))) continue;
    warnings.push(problems.problem('qmk-knob-lost', { encoder, folder }));
  }
  if (encoders.length === 0 || encoderCount === 0) return undefined;
  return Array.from({ length: layerCount }, (_, layer) =>
    Array.from({ length: encoderCount }, (_, encoder) => {
      const [left, right] = encoders[encoder]?.[layer] ?? [];
      return {
        ccw: spell(left, () => layoutProblems.problem('at-left-turn', { layer, encoder })),
        cw: spell(right, () => layoutProblems.problem('at-right-turn', { layer, encoder })),
      };
    }),
  );
}

/** A macro's position is its number, so gaps are filled. */
function macrosOf({ file, additions, warnings }: Source): (readonly QmkAction[])[] | undefined {
  const { macroBytes, omittedMacros, numbering } = additions;
  const format = macroFormatIn(additions);
  function actionsOf(script: string, index: number): QmkAction[] {
    if (omittedMacros?.includes(index)) throw problems.error('qmk-macro-private');
    const hex = macroBytes?.[index];
    const bytes = hex ? fromHex(hex) : scriptToBytes(script, format);
    if (bytes.length > 0 && index >= MAX_MACROS) {
      throw problems.error('qmk-macro-surplus', { count: MAX_MACROS });
    }
    const { steps } = decodeSteps(bytes, format);
    if (!steps) throw problems.error('qmk-macro-unwritable');
    return actionsOfSteps(steps, numbering);
  }
  const macros = (file.macros ?? []).map((script, index) => {
    try {
      return actionsOf(script, index);
    } catch (error) {
      if (!(error instanceof KeywrightError)) throw error;
      warnings.push(withCause(layoutProblems.problem('at-macro', { index }), error.problem));
      return [];
    }
  });
  const used = macros.slice(0, macros.findLastIndex(({ length }) => length > 0) + 1);
  return used[0] && used.map((actions) => (actions.length > 0 ? actions : EMPTY_MACRO));
}

/** These compile, but what they do is in code that a keymap.json does not have. */
function keysWithoutCode(values: readonly number[], definition?: Definition): Problem[] {
  const [custom, dances]: [string[], string[]] = [[], []];
  for (const value of values.toSorted((a, b) => a - b)) {
    const parts = decodeKeycode(value, QMK_NUMBERING);
    const text = formatForQmk(value);
    if (parts.kind === 'tap-dance') dances.push(text);
    else if (offsetIn(USER_KEYS, value) !== undefined) custom.push(text);
    else if (parts.kind === 'custom') {
      const own = definition?.customKeycodes?.[parts.index];
      const name = (own?.title || own?.name)?.replace(/\s+/g, ' ');
      custom.push(name ? `${name} (${text})` : text);
    }
  }
  return [
    ...(custom[0] ? [problems.problem('qmk-custom-keys', { names: custom.join(', ') })] : []),
    ...(dances[0] ? [problems.problem('qmk-dance-keys', { names: dances.join(', ') })] : []),
  ];
}

function partsLeftOut({ file, additions, parse }: Source): Problem[] {
  const hasEntries = (kind: EntryKind): boolean => {
    const saved = additions[kind];
    const keys = fieldsOf(kind).filter(({ type }) => type === 'keycode');
    const isSet = (value: unknown): boolean => typeof value === 'string' && parse(value) !== 0;
    return (Array.isArray(saved) ? saved.filter(isRecord) : []).some((entry) =>
      keys.some(({ name }) => isSet(entry[name])),
    );
  };
  const values = settingsSchema.safeParse(additions.settings).data?.values ?? {};
  const parts = [
    ['settings', Object.keys(values).length > 0],
    ['layoutOptions', additions.layoutOptions?.some((choice) => choice > 0)],
    ['actuation', (file.actuation ?? file.keywright?.analogProfiles) !== undefined],
    ...ENTRY_KINDS.map((kind) => [kind, hasEntries(kind)] as const),
    ['qmkSettings', Object.keys(additions.qmkSettings ?? {}).length > 0],
    ['keyColors', additions.keyColors !== undefined],
    ['deviceSettings', additions.deviceSettings !== undefined],
  ] as const;
  return parts.flatMap(([part, isUsed]) => (isUsed ? problems.problem(`qmk-no-${part}`) : []));
}
