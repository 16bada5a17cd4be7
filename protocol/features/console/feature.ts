import type { Caller } from '../../contract/caller';
import { command, index, keyboardId } from '../../hub/command';
import type { Feature, HubContext } from '../../hub/context';
import { oncePer } from '../../once-per';
import { ConsoleWatch } from './watch';

/** A client has one watch at a time, which bounds what it can make the hub hold. */
const watchesOf = oncePer<HubContext, Map<Caller, ConsoleWatch>>(() => new Map());

function endWatch(hub: HubContext, caller: Caller): Promise<void> | undefined {
  const watch = watchesOf(hub).get(caller);
  watchesOf(hub).delete(caller);
  return watch?.end();
}

/** The callers whose leaving ends their watch. */
const followed = new WeakSet<Caller>();

export const debugConsole = {
  commands: {
    'console.watch': command({
      summary:
        "Sends what QMK's debug console prints to this client alone, across replugs. It ends the client's earlier watch.",
      access: 'matrix',
      input: { keyboard: keyboardId, lease: index },
      async run({ keyboard, lease }, hub, caller) {
        caller.throwIfDropped();
        if (!followed.has(caller)) {
          followed.add(caller);
          caller.gone.addEventListener('abort', () => void endWatch(hub, caller));
        }
        void endWatch(hub, caller);
        watchesOf(hub).set(caller, new ConsoleWatch(hub, keyboard, caller, lease));
      },
    }),

    'console.release': command({
      summary: 'Ends a watch of this client, if it still runs, and closes the console.',
      access: 'matrix',
      input: { lease: index },
      async run({ lease }, hub, caller) {
        if (watchesOf(hub).get(caller)?.lease === lease) await endWatch(hub, caller);
      },
    }),
  },

  async stop(hub) {
    for (const caller of [...watchesOf(hub).keys()]) await endWatch(hub, caller);
  },
} satisfies Feature;
