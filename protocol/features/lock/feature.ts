import { lockProblems } from '../../firmware/problems';
import { command, keyboardCommand, keyboardId } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { lockOf, refreshLock, startUnlock, stopUnlocks } from './unlock';

export const lock = {
  async load(keyboard): Promise<void> {
    if (!keyboard.services.lock) return;
    let isDue = false;
    keyboard.services.lock.onTouched(() => {
      if (isDue) return;
      isDue = true;
      void keyboard.exclusive(async () => (isDue = false));
      void refreshLock(keyboard);
    });
    await refreshLock(keyboard);
  },

  stop: async (hub) => stopUnlocks(hub),

  commands: {
    'lock.get': keyboardCommand({
      summary: 'Asks a Vial keyboard whether it is locked, and which keys unlock it.',
      access: 'read',
      input: {},
      run: async (keyboard) => lockOf(keyboard).read(),
    }),

    'lock.unlock': command({
      summary:
        "Starts to unlock a locked keyboard, which cannot be cancelled. Its state's `lock` shows the progress and the end.",
      access: 'write',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub, caller) {
        // The hub polls a keyboard that it has found in mid-unlock without being asked.
        const shown = hub.state.value.keyboards[keyboard];
        if (shown?.lock?.status !== 'unlocking')
          await startUnlock(hub.devices.get(keyboard), caller);
      },
    }),

    'lock.lock': keyboardCommand({
      summary: 'Locks a keyboard again.',
      access: 'write',
      input: {},
      async run(keyboard) {
        const { status } = await lockOf(keyboard).lock();
        if (status === 'none') throw lockProblems.error('no-lock', { name: keyboard.state.name });
        if (status !== 'locked') throw lockProblems.error('lock-failed');
      },
    }),
  },
} satisfies Feature;
