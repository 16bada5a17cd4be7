import { readU32 } from '../../bytes';
import type { Definition } from '../../definitions/types';
import { hasCode } from '../../problem';
import type { ServiceContext } from '../driver';
import type { IdentityService } from '../services';
import { CommandId, KeyboardValueId, Protocol } from './ids';
import { readValue } from './requests';

/** Each request switches the lights over, so an even number leaves them as they were. */
const BLINK_STEPS = 6;
const BLINK_STEP_MS = 200;

/** Firmware stores the state of a plain backlight at each step, so such a keyboard is not asked. */
function canBlink({ menus = [], keycodes = [] }: Definition): boolean {
  const modules = JSON.stringify([menus, keycodes]);
  return /qmk_(rgb|led_matrix)/.test(modules) && !modules.includes('qmk_backlight');
}

export function identityService(context: ServiceContext, protocol: number): IdentityService {
  const { wire, definition } = context;

  async function blink(): Promise<boolean> {
    for (let step = 0; step < BLINK_STEPS; step++) {
      if (step > 0) await new Promise((wake) => setTimeout(wake, BLINK_STEP_MS));
      const request = [CommandId.setKeyboardValue, KeyboardValueId.deviceIndication, step];
      try {
        if (!(await wire.ask(request, { once: true })) && step === 0) return false;
      } catch (error) {
        // Most likely only the answer was lost, and stopping here could leave the lights off.
        if (!hasCode(error, 'unconfirmed')) throw error;
      }
    }
    return true;
  }

  return {
    async readUptimeMs() {
      const request = [CommandId.getKeyboardValue, KeyboardValueId.uptime];
      const value = await readValue(wire, request, { isOptional: true });
      return value && readU32(value, 0);
    },
    blink: protocol >= Protocol.v3 && canBlink(definition) ? blink : undefined,
  };
}
