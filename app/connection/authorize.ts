import { RAW_HID_USAGE, RAW_HID_USAGE_PAGE } from '../../protocol/link/adapter';
import { attempt } from '../ui/toasts';
import { newKeyboardIn } from './keyboard-choice';
import { call, selectKeyboard, useConnection } from './store';

export const RAW_HID = { usagePage: RAW_HID_USAGE_PAGE, usage: RAW_HID_USAGE };

/** Opens the browser's device chooser, which it allows only right after a click or a key press. */
export function authorizeDevice(): Promise<boolean> {
  return attempt(async () => {
    const before = useConnection.getState().hub;
    await navigator.hid.requestDevice({ filters: [RAW_HID] });
    await call('keyboards.scan', {});
    const chosen = newKeyboardIn(useConnection.getState().hub, before);
    if (chosen) selectKeyboard(chosen);
  });
}
