import type { ServiceContext } from '../driver';
import type { ResetService } from '../services';
import { CommandId } from './ids';

/** Stock QMK resets its keymap, and refuses the other two. */
export function resetService({ wire, beforeWrite }: ServiceContext): ResetService {
  async function send(commandId: number): Promise<boolean> {
    await beforeWrite({ part: 'all' });
    return Boolean(await wire.ask([commandId], { once: true }));
  }
  return {
    resetKeymap: () => send(CommandId.resetKeymap),
    resetEeprom: () => send(CommandId.resetEeprom),
    jumpToBootloader: () => send(CommandId.jumpToBootloader),
  };
}
