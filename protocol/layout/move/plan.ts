import { decodeKeycode, KC_TRNS } from '../../keycodes';
import type { LayerPaths } from '../../keycodes/layer-paths';
import type { Problem } from '../../problem';
import { diffLayouts } from '../diff';
import { ENTRY_KINDS, keycodesIn } from '../entries';
import type { EncoderMap, Layers, Layout } from '../layout';
import { absentParts, type Only, takes } from '../only';
import { type Plan, planFile } from '../plan';
import { layoutProblems } from '../problems';
import { toLayoutFile } from '../to-file';
import { moveActuation } from './actuation';
import type { Move, Side, Source } from './context';
import { moveDances, moveRules, warnOfCombos } from './entries';
import { keepTyping } from './keep-typing';
import { moveKeyColors } from './key-colors';
import { KeycodeCarrier } from './keycodes';
import { actingLayers, mapLayers } from './layers';
import { moveMacros } from './macros';
import { keepOwnKeys } from './own-keys';
import { matchOf, type RememberedMatch, withCorrections } from './pairs';
import { moveSettings } from './settings';
import { lastingBases, newTraps, switchedBases, warnOfStranding } from './stranding';
import { moveNames } from './user-names';
import { type MoveView, viewOf } from './view';
import { addWaysBack, keepWaysIn, pathsIn } from './ways';

export interface MoveOptions {
  readonly only?: Only;
  readonly remembered?: RememberedMatch;
}

export interface MovePlan extends Plan {
  readonly view: MoveView;
  /** The match before the user's corrections. */
  readonly match: ReadonlyMap<number, number>;
}

/** Works out what the target holds once it has the source's layout. What cannot come along is named. */
export function planMove(source: Source, target: Side, options: MoveOptions = {}): MovePlan {
  const { only, remembered } = options;
  const notes = new Map<string, Problem>();
  const note = (problem: Problem): void => void notes.set(problem.message, problem);
  const corrections = remembered?.corrections ?? [];
  const match = matchOf(source, target, remembered);
  const pairs = withCorrections(match, corrections, source, target);
  const before = pathsIn(target);
  const layers = mapLayers(source, target, only, switchedBases(target, before), note);
  const move = { source, target, only, pairs, note, layers };

  const wanted = moveParts(move);
  const result = (): Layout => ({ ...target.layout, ...wanted });
  const partNotes = [...notes.values(), ...(only ? absentParts(only, source.layout) : [])];
  notes.clear();
  if (takes(only, 'keys')) {
    if (!source.isSameModel) wanted.keys = keptUsable(move, before, result(), corrections);
    warnOfStranding(move, before, result());
  }
  if (wanted.combos) warnOfCombos(move, result());
  return {
    wanted,
    changes: diffLayouts(target.board, target.layout, wanted),
    // What could strand the user comes first.
    notes: [...notes.values(), ...partNotes],
    view: viewOf(move),
    match,
  };
}

/** The moved keys, with all that the target needs besides: its own keys, the digits, and ways between layers. */
function keptUsable(
  move: Move,
  before: LayerPaths,
  moved: Layout,
  corrections: RememberedMatch['corrections'],
): Layers {
  const { board } = move.target;
  const keys = (moved.keys ?? []).map((layer) => [...layer]);
  const after = { board, layout: { ...moved, keys } };
  const corrected = new Set(corrections.flatMap(([, to]) => to ?? []));
  const draft = { move, keys, after, corrected };
  const bases = lastingBases(before, after);
  keepOwnKeys(draft, bases);
  keepWaysIn(
    draft,
    corrections.flatMap(([from, to]) => (to === null ? from : [])),
  );
  keepTyping(draft, bases);
  addWaysBack(draft, newTraps(move, before, after));
  return keys;
}

function moveParts(move: Move): { -readonly [Part in keyof Layout]: Layout[Part] } {
  const { source, target, only } = move;
  const carrier = new KeycodeCarrier(move);
  // Only what is taken counts: a key that stays behind plays nothing on the target.
  const acting = actingLayers(source);
  const isActing = takes(only, 'keys') || takes(only, 'encoders');
  const onLayers = isActing ? [...move.layers.keys()].flatMap((layer) => acting[layer] ?? []) : [];
  const inEntries = ENTRY_KINDS.filter((kind) => takes(only, kind)).flatMap((kind) =>
    (source.layout[kind] ?? []).flatMap((entry) => keycodesIn(kind, entry)),
  );
  const values = [...new Set([...onLayers, ...inEntries])];
  const played = (kind: 'macro' | 'tap-dance'): Set<number> =>
    new Set(
      values.flatMap((value) => {
        const parts = decodeKeycode(value, source.board.numbering);
        return parts.kind === kind ? parts.index : [];
      }),
    );
  // Macros go first, since a key that plays one comes along only if the macro does.
  const macros = takes(only, 'macros') && moveMacros(move, carrier, played('macro'));
  const parts = {
    macros,
    keys: takes(only, 'keys') ? moveKeys(move, carrier) : target.layout.keys,
    encoders: takes(only, 'encoders') && moveKnobs(move, carrier),
    tapDances: takes(only, 'tapDances') && moveDances(move, carrier, played('tap-dance')),
    combos: takes(only, 'combos') && moveRules(move, carrier, 'combos'),
    keyOverrides: takes(only, 'keyOverrides') && moveRules(move, carrier, 'keyOverrides'),
    altRepeatKeys: takes(only, 'altRepeatKeys') && moveRules(move, carrier, 'altRepeatKeys'),
    names: moveNames(move, carrier, macros || undefined),
    ...checkedAsLoad(move, {
      settings: moveSettings(move, carrier),
      actuation: takes(only, 'actuation') ? moveActuation(move, carrier) : undefined,
      qmkSettings: takes(only, 'qmkSettings') ? source.layout.qmkSettings : undefined,
      keyColors: takes(only, 'lighting') ? moveKeyColors(move) : undefined,
      deviceSettings: takes(only, 'deviceSettings') ? source.layout.deviceSettings : undefined,
    }),
  };
  if (only?.parts.includes('layoutOptions')) move.note(layoutProblems.problem('options-unfit'));
  carrier.noteLosses();
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value));
}

/** A key without a counterpart keeps what it has, and so does one whose keycode cannot come along. */
function moveKeys({ source, target, pairs, layers }: Move, carrier: KeycodeCarrier): Layers {
  const keys = (target.layout.keys ?? []).map((layer) => [...layer]);
  for (const [fromLayer, toLayer] of layers) {
    const [given = [], layer = []] = [source.layout.keys?.[fromLayer], keys[toLayer]];
    for (const [from, to] of pairs) {
      const value = carrier.carry(given[from] ?? KC_TRNS);
      if (value !== undefined) layer[to] = value;
    }
  }
  return keys;
}

/** Knobs go by their numbers. One that the source does not use leaves the target's as it is. */
function moveKnobs(move: Move, carrier: KeycodeCarrier): EncoderMap | undefined {
  const { source, target, layers, note } = move;
  const sourceOf = new Map([...layers].map(([from, to]) => [to, from]));
  const given = (source.layout.encoders ?? []).map((knob) =>
    knob.flat().some((value) => value > KC_TRNS) ? knob : undefined,
  );
  for (const [encoder, knob] of given.entries()) {
    if (!knob || target.layout.encoders?.[encoder]) continue;
    note(layoutProblems.problem('surplus-encoder', { encoder }));
  }
  return target.layout.encoders?.map((knob, encoder) =>
    knob.map((own, layer) => {
      const turns = given[encoder]?.[sourceOf.get(layer) ?? -1];
      return turns ? [carrier.carry(turns[0]) ?? own[0], carrier.carry(turns[1]) ?? own[1]] : own;
    }),
  );
}

/** These parts have limits on each keyboard, which a load knows. So they go through one, as a file. */
function checkedAsLoad({ target, note }: Move, parts: Layout): Layout {
  const { file } = toLayoutFile(target.board, parts);
  const layers = Array.from({ length: target.board.layerCount }, () => undefined);
  const keywright = file.keywright && { ...file.keywright, omitted: undefined, vial: undefined };
  const foreign = { ...file, layers, keywright, vendorProductId: undefined };
  const { wanted, notes } = planFile(target.board, target.layout, '', foreign, [], true);
  notes.forEach(note);
  return {
    settings: wanted.settings,
    actuation: wanted.actuation,
    qmkSettings: wanted.qmkSettings,
    keyColors: wanted.keyColors,
    deviceSettings: wanted.deviceSettings,
  };
}
