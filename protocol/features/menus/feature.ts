import * as z from 'zod/mini';
import type { Control } from '../../definitions/menus/types';
import { isSetting } from '../../definitions/menus/values';
import { command, index, keyboardCommand, keyboardId } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { mayWrite } from '../../hub/owed-saves';
import { hasCode, toProblem, withCause } from '../../problem';
import { force, noticeChanges, snapshotBeforeErasing } from '../backups';
import { controlValue, hueSat, planChange } from './change';
import { finishGestures, gestureOf } from './gestures';
import { settingsPart } from './part';
import { menuProblems } from './problems';
import { readDynamicName, refresh, refreshOnNotice } from './refresh';
import { storeOf } from './store';

const MAX_LIGHTS = 256;
const MAX_OFFSET_MINUTES = 24 * 60;

const name = z.string().check(z.maxLength(1000));
/** More steps of the same drag or stroke follow, so nothing is saved yet. */
const isOngoing = z.optional(z.boolean());

function noSuchControl({ state }: Keyboard, control: string): Error {
  return menuProblems.error('no-such-control', { name: state.name, control });
}

function findControl(keyboard: Keyboard, id: string): Control | undefined {
  return storeOf(keyboard).model.controls.find((control) => control.id === id);
}

export const menus = {
  part: settingsPart,

  async open(keyboard): Promise<void> {
    storeOf(keyboard).publish({});
    if (mayWrite(keyboard)) await keyboard.services.values?.commitOwed();
    await readDynamicName(keyboard);
  },

  async load(keyboard): Promise<void> {
    refreshOnNotice(keyboard);
    try {
      await refresh(keyboard);
    } catch (error) {
      // Firmware that hangs at one of its values would otherwise look like a bad cable.
      if (!hasCode(error, 'unplugged', 'closed')) {
        keyboard.logError(withCause(menuProblems.problem('menus-not-loaded'), toProblem(error)));
      }
      throw error;
    }
  },

  close: (keyboard) =>
    finishGestures(keyboard).catch((error: unknown) => keyboard.logError(toProblem(error))),

  commands: {
    'menus.refresh': command({
      summary: 'Reads the values of one menu, or of all, from the keyboard again.',
      access: 'read',
      input: { keyboard: keyboardId, menu: z.optional(name) },
      async run(input, hub, caller) {
        const keyboard = hub.devices.get(input.keyboard).keyboardFor('read');
        const menu = storeOf(keyboard).model.menus.find(({ id }) => id === input.menu);
        if (input.menu !== undefined && !menu) {
          throw menuProblems.error('no-such-menu', { name: keyboard.state.name, menu: input.menu });
        }
        await refresh(keyboard, menu, caller);
      },
    }),

    'menus.set': command({
      summary: "Sets a control of the definition's lighting or menus, and saves it.",
      access: 'write',
      input: { keyboard: keyboardId, control: name, value: controlValue, isOngoing },
      async run(input, hub, caller) {
        const keyboard = hub.devices.get(input.keyboard).keyboardFor('write');
        const store = storeOf(keyboard);
        // A script may be ahead of the first reading, which tells what the controls take.
        if (store.awaitsLimits) await keyboard.exclusive(() => store.readLimits());
        const control = findControl(keyboard, input.control);
        if (!control || !isSetting(control)) throw noSuchControl(keyboard, input.control);
        const gesture = gestureOf(keyboard, control);
        const change = planChange(keyboard, gesture, control, input.value);
        const step = (): Promise<void> => {
          caller.throwIfDropped();
          return change();
        };
        // A flag shares its byte, which must not be held across another flag's change.
        const staysOpen = input.isOngoing && control.type !== 'flag';
        await (staysOpen ? gesture.follow(control, step) : gesture.end(step));
      },
    }),

    'menus.paint': command({
      summary: 'Gives the lights of some keys a colour, and saves it.',
      access: 'write',
      input: {
        keyboard: keyboardId,
        lights: z.array(index).check(z.maxLength(MAX_LIGHTS)),
        color: hueSat,
        isOngoing,
      },
      async run(input, hub, caller) {
        const keyboard = hub.devices.get(input.keyboard).keyboardFor('write');
        const lights = input.lights.map((light) => {
          const control = storeOf(keyboard).model.lights.get(light);
          if (control) return control;
          throw menuProblems.error('no-such-light', { name: keyboard.state.name, light });
        });
        const gesture = gestureOf(keyboard, 'painter');
        const step = async (): Promise<void> => {
          caller.throwIfDropped();
          for (const light of lights) await gesture.paint(light, input.color);
        };
        await (input.isOngoing ? gesture.add(step) : gesture.end(step));
      },
    }),

    'menus.press': keyboardCommand({
      summary: "Presses a button of the definition's menus.",
      // Vendors put factory resets and bootloaders behind them.
      access: 'destructive',
      input: { control: name, force },
      async run(keyboard, input) {
        const control = findControl(keyboard, input.control);
        if (control?.type !== 'button') throw noSuchControl(keyboard, input.control);
        await finishGestures(keyboard);
        await snapshotBeforeErasing(keyboard, 'edit', input.force);
        try {
          if (!(await keyboard.services.values?.press(control))) {
            throw menuProblems.error('control-not-handled', { label: control.label });
          }
        } catch (error) {
          if (hasCode(error, 'unconfirmed')) await noticeChanges(keyboard);
          // Restarting may be just what the button is for.
          if (!hasCode(error, 'unplugged')) throw error;
        }
        await noticeChanges(keyboard);
      },
    }),

    'menus.syncTime': keyboardCommand({
      summary: "Sets the keyboard's clock to the time in a zone this many minutes ahead of UTC.",
      access: 'write',
      input: {
        utcOffsetMinutes: z.int().check(z.gte(-MAX_OFFSET_MINUTES), z.lte(MAX_OFFSET_MINUTES)),
      },
      async run(keyboard, { utcOffsetMinutes }) {
        const { services, state } = keyboard;
        const sections = storeOf(keyboard).model.menus.flatMap((menu) => menu.sections);
        const clock = sections.find(({ hasClock }) => hasClock);
        if (!clock) throw menuProblems.error('no-clock', { name: state.name });
        const localSeconds = Math.round(Date.now() / 1000) + 60 * utcOffsetMinutes;
        const result = await services.values?.setClock(localSeconds);
        if (result === 'not-saved') throw menuProblems.error('menu-not-saved');
        if (result !== 'set')
          throw menuProblems.error('control-not-handled', { label: clock.label });
      },
    }),
  },
} satisfies Feature;
