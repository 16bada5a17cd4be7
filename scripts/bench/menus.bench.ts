import { setTimeout as sleep } from 'node:timers/promises';
import { createDemo } from '../../protocol/virtual/demos';
import { startRig } from '../../tests/support/hub-rig';
import type { Row } from './row';

const STEPS = 50;
const STEP_MS = 4;
/** A radio link, which is slower than the hand. */
const REPLY_MS = 15;
const [SET, SAVE] = [0x07, 0x09];

export async function measure(): Promise<Row[]> {
  const { board } = createDemo('seventy-five');
  const rig = await startRig({ ...board, replyMs: REPLY_MS, macroBufferSize: 28 });
  const { client, keyboard, id } = rig;
  const count = (command: number) => keyboard.requests.filter(([at]) => at === command).length;

  /** The most writes that were still to come at any step, and the saves of the whole gesture. */
  async function gesture(
    send: (step: number, isOngoing: boolean) => Promise<unknown>,
    stepMs: number,
  ): Promise<[behind: number, saves: number]> {
    keyboard.clearRequests();
    const writtenAtStep: number[] = [];
    const calls: Promise<unknown>[] = [];
    for (let step = 0; step < STEPS; step++) {
      writtenAtStep.push(count(SET));
      calls.push(send(step, true));
      await sleep(stepMs);
    }
    await Promise.all([...calls, send(STEPS - 1, false)]);
    // The fourth byte is the brightness or the light, and so the number of the step.
    const written = keyboard.requests.filter(([at]) => at === SET).map((write) => write[3]!);
    const behind = writtenAtStep.map((from, step) => {
      const caughtUp = written.findIndex((each) => each >= step);
      return caughtUp < 0 ? Infinity : caughtUp - from + 1;
    });
    return [Math.max(...behind), count(SAVE)];
  }

  try {
    await rig.loaded();
    const control = 'id_qmk_rgb_matrix_brightness';
    const [dragBehind, dragSaves] = await gesture(
      (value, isOngoing) => client.call('menus.set', { keyboard: id, control, value, isOngoing }),
      STEP_MS,
    );
    // No key of a stroke can be skipped, so it goes at the pace of a quick hand: 30 keys a second.
    const [strokeBehind, strokeSaves] = await gesture(
      (light, isOngoing) =>
        client.call('menus.paint', { keyboard: id, lights: [light], color: [0, 255], isOngoing }),
      1000 / 30,
    );
    const one = { target: 1, least: 1 };
    return [
      { name: 'Drag a slider, most writes behind', value: dragBehind, unit: 'writes', ...one },
      { name: 'Drag a slider through 50 steps', value: dragSaves, unit: 'saves', ...one, via: 49 },
      { name: 'Paint a stroke, most writes behind', value: strokeBehind, unit: 'writes', ...one },
      { name: 'Paint a stroke over 50 keys', value: strokeSaves, unit: 'saves', ...one },
    ];
  } finally {
    await rig.hub.stop();
  }
}
