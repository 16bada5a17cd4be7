import type { Caller } from '../../contract/caller';
import { command, index, keyboardCommand } from '../../hub/command';
import type { Keyboard } from '../../hub/context';
import { keyIndex } from '../../layout/actuation-limits';
import { type Problem, toProblem } from '../../problem';
import { analogOf, currentActuation } from './change';
import { actuationProblems as problems } from './problems';

const POLL_MS = 20;

declare module '../../contract/caller' {
  interface HubEvents {
    'actuation.travel': { readonly lease: number; readonly travelMm: number };
    'actuation.ended': { readonly lease: number; readonly problem: Problem };
  }
}

interface Watch {
  readonly caller: Caller;
  readonly lease: number;
  readonly row: number;
  readonly col: number;
}

/** One per keyboard; each leaves when its polling stops. */
const watches = new Map<Keyboard, Watch>();

async function poll(keyboard: Keyboard, watch: Watch): Promise<void> {
  const { caller, lease, row, col } = watch;
  const isHeld = (): boolean => watches.get(keyboard) === watch && !caller.gone.aborted;
  try {
    while (isHeld()) {
      const travelMm = await keyboard.exclusive(() => analogOf(keyboard).readTravel(row, col));
      if (isHeld()) caller.emit('actuation.travel', { lease, travelMm });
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
    summary: "Polls one key's travel and sends it to this client alone.",
    access: 'matrix',
    input: { lease: index, row: index, col: index },
    async run(keyboard, { lease, row, col }, caller) {
      await currentActuation(keyboard);
      keyIndex(keyboard.state, { row, col });
      const held = watches.get(keyboard);
      const problem = problems.problem('travel-taken', { name: keyboard.state.name });
      held?.caller.emit('actuation.ended', { lease: held.lease, problem });
      const watch = { caller, lease, row, col };
      watches.set(keyboard, watch);
      void poll(keyboard, watch);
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
