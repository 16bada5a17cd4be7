// Vial's program checks nothing before it writes. It stops halfway at a -1 for something that the
// keyboard has, and it loads a name that it does not know as no key. So what is in doubt is a number.
import { fromHex } from '../../bytes';
import { allKeys, encoderCount, packLayoutOptions } from '../../definitions/layout';
import type { Definition, Matrix } from '../../definitions/types';
import { isRecord } from '../../formats/file-kind';
import type { LayoutFile } from '../../formats/layout-file/schema';
import { ABSENT, printVil, VIL_ENTRIES } from '../../formats/layout-file/vil';
import { isBlank, parseStored } from '../../keycodes';
import { formatForVial } from '../../keycodes/vial-names';
import { decodeActions, macroFormatIn, scriptToBytes, type Step } from '../../macros';
import { withoutChords } from '../../macros/steps';
import { type Problem, withCause } from '../../problem';
import { BLANK, ENTRY_KINDS, type EntryKind, fieldsOf, valuesOf } from '../entries';
import { layoutProblems } from '../problems';
import { listSettings, QMK_SETTINGS, type QmkSettings } from '../qmk-settings';
import { settingsSchema } from '../settings';
import { vilProblems as problems } from './problems';

/** What Vial firmware reports as its VIA protocol, whatever its numbering. */
const VIA_PROTOCOL_OF_VIAL = 9;

interface Source {
  readonly file: LayoutFile;
  readonly additions: NonNullable<LayoutFile['keywright']>;
  readonly definition: Definition | undefined;
  /** Spells a keycode for Vial's program. */
  readonly spell: (keycode: number) => string;
  readonly parse: (stored: string) => number;
  readonly warnings: Problem[];
}

/**
 * A saved layout as the text of a `.vil` file. Without the definition it does not know which places
 * have no key, and cannot pack layout options.
 */
export function toVil(
  file: LayoutFile,
  definition: Definition | undefined,
): { text: string; warnings: Problem[] } {
  const additions = file.keywright;
  const matrix = additions?.matrix ?? definition?.matrix;
  if (!additions || !matrix) throw problems.error('vil-needs-definition', { name: file.name });
  const { numbering, vial } = additions;
  const fits = definition?.matrix.rows === matrix.rows && definition.matrix.cols === matrix.cols;
  const counts = {
    layers: file.layers.length,
    macro: file.macros?.length ?? 0,
    custom: definition?.customKeycodes?.length ?? 0,
  };
  const source: Source = {
    file,
    additions,
    definition: fits ? definition : undefined,
    spell: (keycode) => formatForVial(keycode, numbering, counts),
    parse: (stored) => parseStored(stored, numbering),
    warnings: [],
  };
  const text = printVil(vial && BigInt(`0x${vial.uid}`), {
    layout: layoutOf(source, matrix),
    encoder_layout: encodersOf(source),
    layout_options: optionsOf(source),
    macro: macrosOf(source),
    vial_protocol: vial?.protocol ?? ABSENT,
    via_protocol: vial ? VIA_PROTOCOL_OF_VIAL : numbering,
    ...Object.fromEntries(
      ENTRY_KINDS.map((kind) => [VIL_ENTRIES[kind].member, entriesOf(source, kind)]),
    ),
    settings: settingsOf(source),
  });
  const { warnings } = source;
  const values = settingsSchema.safeParse(additions.settings).data?.values ?? {};
  if (Object.keys(values).length > 0 || additions.keyColors)
    warnings.push(problems.problem('vil-no-lighting'));
  if (additions.deviceSettings) warnings.push(problems.problem('vil-no-deviceSettings'));
  if (file.actuation ?? file.keywright?.analogProfiles)
    warnings.push(problems.problem('vil-no-actuation'));
  return { text, warnings };
}

const list = <Item>(length: number, item: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => item(at));

/** A place without a key is -1, unless it holds a keycode all the same. */
function layoutOf({ file, definition, spell, parse }: Source, { rows, cols }: Matrix): unknown {
  const keys = definition && allKeys(definition.layouts);
  // To Vial's program a decal is a key too, and one without a position is at 0,0.
  const drawn = new Set(
    keys?.flatMap(({ row, col, d }) => (row >= 0 ? row * cols + col : d ? 0 : [])),
  );
  const keyAt = (layer: readonly string[], at: number): string | number => {
    const keycode = parse(layer[at] ?? 'KC_NO');
    return keys && !drawn.has(at) && isBlank(keycode) ? ABSENT : spell(keycode);
  };
  return file.layers.map((layer) =>
    list(rows, (row) => list(cols, (col) => keyAt(layer, row * cols + col))),
  );
}

function encodersOf({ file, definition, spell, parse }: Source): unknown {
  const drawn = definition && new Set(allKeys(definition.layouts).map(({ ei }) => ei));
  const encoders = file.encoders?.slice(0, definition && encoderCount(definition.layouts)) ?? [];
  return file.layers.map((_, layer) =>
    encoders.map((layers, encoder) => {
      const turns = drawn?.has(encoder) === false ? undefined : layers[layer];
      return turns?.map((stored) => spell(parse(stored))) ?? [ABSENT, ABSENT];
    }),
  );
}

function optionsOf({ file, additions, definition, warnings }: Source): number {
  const { layoutOptions: choices, omitted } = additions;
  const labels = definition?.layouts.labels ?? [];
  if (!choices?.length) {
    if (additions.packedLayoutOptions !== undefined) return additions.packedLayoutOptions;
    if (labels.length === 0 && !omitted?.includes('layoutOptions')) return ABSENT;
    warnings.push(problems.problem('vil-options-reset'));
    return 0;
  }
  if (definition && labels.length === choices.length) {
    return packLayoutOptions(definition.layouts, choices);
  }
  if (choices.every((choice) => choice === 0)) return 0;
  throw problems.error('vil-needs-definition', { name: file.name });
}

/** Vial's program erases each macro that the list lacks, and leaves them all alone without a list. */
function macrosOf({ file, additions, spell, warnings }: Source): unknown {
  const { macroBytes, omittedMacros = [] } = additions;
  if (omittedMacros.length > 0) {
    const slots = omittedMacros.map((index) => `M${index}`).join(', ');
    warnings.push(problems.problem('vil-private-macros', { slots }));
    return undefined;
  }
  const format = macroFormatIn(additions);
  return file.macros?.map((script, index) => {
    const hex = macroBytes?.[index];
    const bytes = hex ? fromHex(hex) : scriptToBytes(script, format);
    const { steps } = decodeActions(bytes, format, { anyText: true });
    if (steps) return actionsOf(steps, spell);
    const place = layoutProblems.problem('at-macro', { index });
    warnings.push(withCause(place, problems.problem('vil-macro-unwritable')));
    return [];
  });
}

function actionsOf(steps: readonly Step[], spell: Source['spell']): (string | number)[][] {
  const actions: (string | number)[][] = [];
  for (const step of withoutChords(steps)) {
    const last = actions.at(-1);
    if (step.kind === 'text') actions.push(['text', step.text]);
    else if (step.kind === 'delay') actions.push(['delay', step.delayMs]);
    else if (last?.[0] === step.kind) last.push(spell(step.key));
    else actions.push([step.kind, spell(step.key)]);
  }
  return actions;
}

/** Our own file leaves out the fields that are blank, and Vial's program needs every one. */
function entriesOf({ additions, spell, parse }: Source, kind: EntryKind): unknown {
  const { isObject, fields } = VIL_ENTRIES[kind];
  const saved = additions[kind];
  const blank = valuesOf(kind, BLANK[kind]);
  return (Array.isArray(saved) ? saved.filter(isRecord) : []).map((entry) => {
    const values = fieldsOf(kind).map(({ name, type }, at) => {
      const value = entry[name] ?? blank[at];
      if (type !== 'keycode') return value;
      return spell(typeof value === 'string' ? parse(value) : 0);
    });
    if (!isObject) return values;
    return Object.fromEntries(Object.keys(fields).map((name, at) => [name, values[at]]));
  });
}

function settingsOf({ additions }: Source): unknown {
  const settings = listSettings((additions.qmkSettings ?? {}) as QmkSettings);
  return Object.fromEntries(settings.map(([name, value]) => [QMK_SETTINGS[name].id, value]));
}
