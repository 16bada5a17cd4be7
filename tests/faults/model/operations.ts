import type { Client } from '../../../protocol/client/client';
import { viaFile } from '../../support/backups';
import { COLS, type Contents, KEYS, LAYERS, MACROS, range, SLIDERS } from './contents';
import type { Random } from './random';

export type Send = (client: Client, keyboard: string) => Promise<unknown>;

export interface Operation {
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

const keycode = (random: Random) => KC_A + random.below(LETTERS.length);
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

const cell = (at: number) => ({ row: Math.floor(at / COLS), col: at % COLS });

function operation(
  command: Parameters<Client['call']>[0],
  input: object,
  effect: Operation['effect'],
): Operation {
  return {
    name: `${command} ${JSON.stringify(input).slice(0, 100)}`,
    send: (client, keyboard) => client.call(command, { ...input, keyboard } as never),
    effect,
    isAtomic: command === 'layout.load' || command === 'history.restore',
  };
}

function loadFile(random: Random): Operation {
  const keys = range(LAYERS).map(() => range(KEYS).map(() => keycode(random)));
  const turns = range(LAYERS).map(() => range(2).map(() => keycode(random)));
  const macros = range(MACROS).map(() => script(random));
  const names = (table: number[][]) => table.map((values) => values.map(nameOf));
  const file = viaFile({ layers: names(keys), encoders: [names(turns)], macros });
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

type Maker = (random: Random, layer: number) => Operation;

export const WRITES: readonly Maker[] = [
  loadFile,
  (random) => {
    const [index, text] = [random.below(MACROS), script(random)];
    return operation('macros.set', { index, script: text }, () => ({ [`macro/${index}`]: text }));
  },
  (random, layer) => {
    const other = (layer + 1 + random.below(LAYERS - 1)) % LAYERS;
    return operation('layers.swap', { layer, other }, (now) =>
      swapped(now, placesOf(layer), placesOf(other)),
    );
  },
];

export const MAKERS: readonly Maker[] = [
  ...WRITES,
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
  (random) => {
    const [at, value] = [random.below(SLIDERS), 50 * random.below(5)];
    const input = { control: `slider${at}`, value };
    return operation('menus.set', input, () => ({ [`slider/${at}`]: value }));
  },
  (_, layer) =>
    operation('layers.clear', { layer }, () =>
      Object.fromEntries(placesOf(layer).map((place) => [place, layer === 0 ? 0 : KC_TRNS])),
    ),
  () => operation('edits.undo', {}, 'undo'),
  () => operation('edits.undo', {}, 'undo'),
  () => operation('edits.redo', {}, 'redo'),
  () => ({
    ...operation('layout.save', {}, () => ({})),
    backup(output, contents) {
      const { text } = output as { text: string };
      return operation('layout.load', { fileName: 'saved.json', text }, () => contents);
    },
  }),
  () => ({
    name: 'history.take',
    effect: () => ({}),
    async send(client, keyboard) {
      const { id } = (await client.call('history.take', { keyboard }))!;
      // Without a name, it would be thinned out in a long run.
      await client.call('history.rename', { id, name: 'Kept' });
      return id;
    },
    backup: (id, contents) => operation('history.restore', { id }, () => contents),
  }),
];
