import type { HubContext, Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';
import { planFile } from '../../layout/plan';
import { toLayoutFile } from '../../layout/to-file';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';
import { type DemoId, DEMOS } from '../../virtual/demos/list';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { demoSerial } from '../../virtual/serial-numbers';
import { EDITED_COPIES, type EditedCopy, storeCopy } from '../backups/history/edited-copies';
import { keepsHistory, ownerOfMacros } from '../backups/history/state';
import { load } from '../backups/load';
import { planFromReading } from '../backups/planning';
import { demoProblems } from './problems';
import { EditWatch } from './watch-edits';

const watchesOf = oncePer<HubContext, Map<DemoId, EditWatch>>(() => new Map());

const demoOf = ({ state }: Keyboard): DemoId | undefined =>
  DEMOS.find(({ id }) => state.isVirtual && demoSerial(id) === state.serialNumber)?.id;

export function watchOfDemo(keyboard: Keyboard): EditWatch | undefined {
  const id = demoOf(keyboard);
  return id && watchesOf(keyboard.hub).get(id);
}

/** A demo with the edits that were made to it before. A kiosk's demos keep none. */
export async function keptDemo(hub: HubContext, id: DemoId): Promise<VirtualKeyboard> {
  const { createDemo } = await import('../../virtual/demos');
  const virtual = createDemo(id);
  if (!keepsHistory(hub)) return virtual;
  const key = demoSerial(id);
  async function keep(layout: Layout, keyboard: Keyboard): Promise<void> {
    const { file } = toLayoutFile(keyboard.state, layout);
    await storeCopy(hub.store, key, { owner: ownerOfMacros(keyboard), file }).catch(
      (error: unknown) => keyboard.logError(toProblem(error)),
    );
  }
  watchesOf(hub).set(id, new EditWatch(keep));
  try {
    const copy = (await hub.store.get(EDITED_COPIES, key)) as EditedCopy | undefined;
    if (copy) await (await import('./fill')).fill(hub, virtual, copy.file);
    return virtual;
  } catch (error) {
    hub.errors.add(toProblem(error));
    return createDemo(id);
  }
}

/** Loads what the demo came with, as one edit that can be undone. The caller holds the lock. */
export async function resetDemo(keyboard: Keyboard): Promise<void> {
  const { hub, state } = keyboard;
  const id = demoOf(keyboard);
  if (!id) throw demoProblems.error('not-a-demo', { name: state.name });
  const { createDemo } = await import('../../virtual/demos');
  const { file } = toLayoutFile(state, await (await import('./fill')).fill(hub, createDemo(id)));
  const planned = await planFromReading(keyboard, (held) => planFile(state, held, id, file));
  await load(keyboard, state.name, planned, true);
}
