import type { Client } from '../../../protocol/client/client';
import type { VirtualKeyboardOptions } from '../../../protocol/virtual/keyboard';
import { viaFile } from '../../support/backups';
import { COLS, type Contents, KEYS, LAYERS, MACROS, type Place, range } from './contents';
import type { Random } from './random';

export type Send = (client: Client, keyboard: string) => Promise<unknown>;

export interface Operation {
  /** Its command, or the last of them, and then its input. */
  readonly name: string;
  readonly send: Send;
  /** The places that it sets, or the way in which it steps through the edits. */
  readonly effect: ((now: Contents) => Contents) | 'undo' | 'redo';
  /** Cut off, it still leaves all of its changes or none. */
  readonly isAtomic?: boolean;
  /** Makes the operation that brings back what this one has saved. */
  readonly backup?: (output: unknown, contents: Contents) => Operation;
}

const KC_TRNS = 1;
const KC_A = 4;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export const keycode = (random: Random) => KC_A + random.below(LETTERS.length);
const nameOf = (value: number) => `KC_${LETTERS[value - KC_A]}`;
/** Up to three reports long, so that a write can be cut off in its middle. */
const script = (random: Random) =>
  range(random.below(70))
    .map(() => random.pick(LETTERS))
    .join('');

const placesOf = (layer: number) => [
  ...range(KEYS).map((at) => `key/${layer}/${at}`),
  ...range(2).map((way) => `turn/${layer}/${way}`),
];

export const cell = (at: number) => ({ row: Math.floor(at / COLS), col: at % COLS });

export function operation(
  command: Parameters<Client['call']>[0],
  input: object,
  effect: Operation['effect'],
): Operation {
  return {
    name: `${command} ${JSON.stringify(input).slice(0, 100)}`,
    send: (client, keyboard) => client.call(command, { ...input, keyboard } as never),
    effect,
    isAtomic: !/^(menus|keyColors|edits)\./.test(command),
  };
}

/** Sends both at once, so that no other operation comes between them. */
export const after = (first: Operation, last: Operation): Operation => ({
  ...last,
  send: (client, keyboard) => Promise.all([first, last].map(({ send }) => send(client, keyboard))),
});

const NO_EFFECT = () => ({});
export const level = (random: Random) => 50 * random.below(5);

export const slide =
  (...controls: string[]): Maker =>
  (random) => {
    const [control, value] = [random.pick(controls), level(random)];
    return operation('menus.set', { control, value }, () => ({ [`slider/${control}`]: value }));
  };

export function loadFile(random: Random, _: number, { options }: Pad): Operation {
  const keys = range(LAYERS).map(() => range(KEYS).map(() => keycode(random)));
  const turns = range(LAYERS).map(() => range(2).map(() => keycode(random)));
  const macros = range(MACROS).map(() => script(random));
  const names = (table: number[][]) => table.map((values) => values.map(nameOf));
  const { name, vendorProductId } = options.definition.definition;
  const file = viaFile({
    name,
    vendorProductId,
    layers: names(keys),
    encoders: [names(turns)],
    macros,
  });
  return operation('layout.load', file, () =>
    Object.fromEntries([
      ...range(LAYERS).flatMap((layer) =>
        placesOf(layer).map((place, at) => [place, [...keys[layer]!, ...turns[layer]!][at]]),
      ),
      ...macros.map((text, at) => [`macro/${at}`, text]),
    ]),
  );
}

const swapped = (now: Contents, ones: string[], others: string[]): Contents =>
  Object.fromEntries(
    ones.flatMap((one, at) => [
      [one, now[others[at]!]],
      [others[at], now[one]],
    ]),
  );

export type Maker = (random: Random, layer: number, pad: Pad) => Operation;

/** A 2 × 3 pad with a knob and two layout options, and with all that its family adds. */
export interface Pad {
  readonly family: string;
  /** What history calls it. */
  readonly model: string;
  readonly options: VirtualKeyboardOptions;
  /** The text of its definition, unless it carries that. */
  readonly source?: string;
  readonly places: readonly Place[];
  /** The operations that the next connection has to mend, if cut off after their first write. */
  readonly journaled: readonly Maker[];
  /** Its other operations, besides `MAKERS`. */
  readonly makers: readonly Maker[];
  /** The commands of its own that a run has to get through. */
  readonly kinds: readonly string[];
}

/** The journaled operations of every family. */
export const JOURNALED: readonly Maker[] = [
  loadFile,
  (random) => {
    const [index, text] = [random.below(MACROS), script(random)];
    return operation('macros.set', { index, script: text }, () => ({ [`macro/${index}`]: text }));
  },
];

export const MAKERS: readonly Maker[] = [
  (random, layer) => {
    const other = (layer + 1 + random.below(LAYERS - 1)) % LAYERS;
    return operation('layers.swap', { layer, other }, (now) =>
      swapped(
        now,
        [...placesOf(layer), `stroke/${layer}`],
        [...placesOf(other), `stroke/${other}`],
      ),
    );
  },
  (random, layer) => {
    const from = random.below(LAYERS);
    const paste = operation('layers.paste', { layer }, (now) =>
      Object.fromEntries(placesOf(layer).map((place, at) => [place, now[placesOf(from)[at]!]])),
    );
    return after(operation('layers.copy', { layer: from }, NO_EFFECT), paste);
  },
  (random) => {
    const at = random.below(KEYS);
    const values = range(LAYERS).map(() => keycode(random));
    const keys = values.map((value, layer) => ({ layer, ...cell(at), keycode: nameOf(value) }));
    return operation('keymap.setMany', { keys }, () =>
      Object.fromEntries(values.map((value, layer) => [`key/${layer}/${at}`, value])),
    );
  },
  (random, layer) => {
    const [at, value] = [random.below(KEYS), keycode(random)];
    const input = { layer, ...cell(at), keycode: nameOf(value) };
    return operation('keymap.set', input, () => ({ [`key/${layer}/${at}`]: value }));
  },
  (random, layer) => {
    const [one, other] = [random.below(KEYS), random.below(KEYS)];
    return operation('keymap.swap', { layer, first: cell(one), second: cell(other) }, (now) =>
      swapped(now, [`key/${layer}/${one}`], [`key/${layer}/${other}`]),
    );
  },
  (random, layer) => {
    const [way, value] = [random.below(2), keycode(random)];
    const input = { layer, encoder: 0, clockwise: way === 1, keycode: nameOf(value) };
    return operation('encoders.set', input, () => ({ [`turn/${layer}/${way}`]: value }));
  },
  (random) => {
    const option = random.below(2);
    const choice = random.below(2 + option);
    const effect = () => ({ [`option/${option}`]: choice });
    return operation('layoutOptions.set', { option, choice }, effect);
  },
  (_, layer) =>
    operation('layers.clear', { layer }, () =>
      Object.fromEntries(placesOf(layer).map((place) => [place, layer === 0 ? 0 : KC_TRNS])),
    ),
  () => operation('edits.undo', {}, 'undo'),
  () => operation('edits.undo', {}, 'undo'),
  () => operation('edits.undo', {}, 'undo'),
  () => operation('edits.redo', {}, 'redo'),
  () => operation('edits.redo', {}, 'redo'),
  () => ({
    ...operation('layout.save', {}, NO_EFFECT),
    backup(output, contents) {
      const { text } = output as { text: string };
      return operation('layout.load', { fileName: 'saved.json', text }, () => contents);
    },
  }),
  () => ({
    name: 'history.take',
    effect: NO_EFFECT,
    send: async (client, keyboard) => (await client.call('history.take', { keyboard }))!.id,
    backup: (id, contents) => operation('history.restore', { id }, () => contents),
  }),
];

/** The commands and events that a run has to get through, whatever the family. */
export const KINDS = [
  ...['edits.redo', 'edits.undo', 'encoders.set', 'history.restore', 'history.take'],
  ...['keymap.set', 'keymap.setMany', 'keymap.swap', 'layers.clear', 'layers.paste', 'layers.swap'],
  ...['layout.load', 'layout.resume', 'layout.save', 'layoutOptions.set', 'macros.set'],
  ...['menus.set', 'reflash', 'twin'],
];
