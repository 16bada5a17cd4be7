import type { Caller } from '../../contract/caller';
import { command, index, keyboardId } from '../../hub/command';
import type { Device, Feature } from '../../hub/context';
import { KeywrightError } from '../../problem';
import { assertUnlocked } from '../lock/guard';
import { Lease } from './lease';
import { matrixProblems } from './problems';
import { whyNoMatrix } from './support';

const leases = new WeakMap<Device, Lease>();

/** The client numbers its leases, so that it can ignore late events from an earlier one. */
const input = { keyboard: keyboardId, lease: index };

/** A keyboard has one lease at a time, so this ends any other. */
export function takeLease(device: Device, caller: Caller, number: number): Lease {
  const keyboard = device.keyboardFor('matrix');
  const { name } = keyboard.state;
  const problem = whyNoMatrix(keyboard.state);
  if (problem) throw new KeywrightError(problem);
  leases.get(device)?.end(matrixProblems.problem('matrix-taken', { name }));
  const lease = new Lease(keyboard, caller, number);
  leases.set(device, lease);
  return lease;
}

export const matrix = {
  commands: {
    'matrix.watch': command({
      summary: 'Polls the switch matrix and sends its changes to this client alone.',
      access: 'matrix',
      input,
      async run({ keyboard: id, lease }, hub, caller) {
        const device = hub.devices.get(id);
        const keyboard = device.keyboardFor('matrix');
        if (keyboard.state.lock?.status === 'locked' && !whyNoMatrix(keyboard.state)) {
          await keyboard.exclusive(() => assertUnlocked(keyboard));
        }
        takeLease(device, caller, lease);
      },
    }),

    'matrix.release': command({
      summary: 'Ends a lease of this client, if it still runs.',
      access: 'matrix',
      input: { lease: index },
      async run({ lease }, hub, caller) {
        for (const device of hub.devices.all()) {
          const held = leases.get(device);
          if (held?.holder === caller && held.number === lease) held.end();
        }
      },
    }),
  },
} satisfies Feature;
