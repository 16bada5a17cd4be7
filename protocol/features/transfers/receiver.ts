import type { TransferService } from '../../firmware/services';
import type { HubContext, Keyboard } from '../../hub/context';
import { jobsOf } from './jobs';
import { takes, type TransferKind } from './kinds';
import { transferProblems } from './problems';

/** Returns the keyboard with this id, or throws if such a transfer to it may not start now. */
export function receivingKeyboard(hub: HubContext, id: string, kind: TransferKind): Keyboard {
  const keyboard = hub.devices.get(id).keyboard();
  const { name, config } = keyboard.state;
  keyboard.assertAllows(kind === 'firmware' ? 'destructive' : 'write');
  if (!takes(config, kind)) throw transferProblems.error(`takes-no-${kind}`, { name });
  jobsOf(hub).assertIdle(id);
  return keyboard;
}

export function transfersOf({ services, state }: Keyboard, kind: TransferKind): TransferService {
  if (!services.transfers) throw transferProblems.error(`takes-no-${kind}`, { name: state.name });
  return services.transfers;
}
