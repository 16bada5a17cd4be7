import * as z from 'zod/mini';
import type { Caller } from '../../contract/caller';
import type { AnalogSwitches } from '../../firmware/services';
import { command, index, keyboardCommand } from '../../hub/command';
import type { Keyboard } from '../../hub/context';
import { keyIndex } from '../../layout/actuation-limits';
import { type Problem, toProblem } from '../../problem';
import { switchesOf } from './change';
import { key, keys } from './inputs';
import { actuationProblems as problems } from './problems';

const POLL_MS = 20;
/** Each key costs a report, so a round reads no more than this many that move, and as many others. */
const KEYS_PER_ROUND = 8;

type Place = z.output<typeof key>;

export interface KeyTravel extends Place {
  readonly travelMm: number;
}

declare module '../../contract/caller' {
  interface HubEvents {
    'actuation.travel': { readonly lease: number; readonly travelMm: number };
    /** Those of a watch's `others` that have moved. Each starts at rest. */
    'actuation.moved': { readonly lease: number; readonly keys: readonly KeyTravel[] };
    'actuation.ended': { readonly lease: number; readonly problem: Problem };
  }
}

interface Watch {
  readonly caller: Caller;
  readonly lease: number;
  readonly row: number;
  readonly col: number;
  readonly others: readonly Place[];
}

/** One per keyboard; each leaves when its polling stops. */
const watches = new Map<Keyboard, Watch>();

/** Gives a function that reads one round, and resolves to the keys whose travel has changed. */
function takingTurns(
  places: readonly Place[],
  read: (place: Place) => Promise<number>,
): () => Promise<KeyTravel[]> {
  /** The key that was read longest ago comes first. */
  const travels = new Map(places.map((place) => [place, 0]));
  return async () => {
    const all = [...travels.keys()];
    const moving = all.filter((place) => travels.get(place)).slice(0, KEYS_PER_ROUND);
    const resting = all.filter((place) => !travels.get(place)).slice(0, KEYS_PER_ROUND);
    const changed: KeyTravel[] = [];
    for (const place of [...moving, ...resting]) {
      const travelMm = await read(place);
      if (travelMm !== travels.get(place)) changed.push({ ...place, travelMm });
      travels.delete(place);
      travels.set(place, travelMm);
    }
    return changed;
  };
}

async function poll(keyboard: Keyboard, switches: AnalogSwitches, watch: Watch): Promise<void> {
  const { caller, lease } = watch;
  const isHeld = (): boolean => watches.get(keyboard) === watch && !caller.gone.aborted;
  const read = ({ row, col }: Place): Promise<number> =>
    keyboard.exclusive(async () => (isHeld() ? switches.readTravel(row, col) : 0));
  const readOthers = takingTurns(watch.others, read);
  try {
    while (isHeld()) {
      const travelMm = await read(watch);
      if (isHeld()) caller.emit('actuation.travel', { lease, travelMm });
      const moved = await readOthers();
      if (isHeld() && moved.length > 0) caller.emit('actuation.moved', { lease, keys: moved });
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  } catch (error) {
    if (isHeld()) caller.emit('actuation.ended', { lease, problem: toProblem(error) });
  }
  if (watches.get(keyboard) === watch) watches.delete(keyboard);
}

/** Travel reveals key presses, so it is guarded like the switch matrix. */
export const travelCommands = {
  'actuation.watch': keyboardCommand({
    summary:
      "Polls one key's travel, and those of `others` in turns, and sends them to this client alone.",
    access: 'matrix',
    input: { lease: index, row: index, col: index, others: z.optional(keys) },
    async run(keyboard, { lease, row, col, others: given = [] }, caller) {
      const switches = await switchesOf(keyboard);
      keyIndex(keyboard.state, { row, col });
      const others = [
        ...new Map(given.map((each) => [keyIndex(keyboard.state, each), each])).values(),
      ];
      const held = watches.get(keyboard);
      const problem = problems.problem('travel-taken', { name: keyboard.state.name });
      held?.caller.emit('actuation.ended', { lease: held.lease, problem });
      const watch = { caller, lease, row, col, others };
      watches.set(keyboard, watch);
      void poll(keyboard, switches, watch);
    },
  }),

  'actuation.release': command({
    summary: 'Ends a travel lease of this client, if it still runs.',
    access: 'matrix',
    input: { lease: index },
    async run({ lease }, _hub, caller) {
      for (const [keyboard, watch] of watches) {
        if (watch.caller === caller && watch.lease === lease) watches.delete(keyboard);
      }
    },
  }),
};
