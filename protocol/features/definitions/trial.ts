import type { HubContext } from '../../hub/context';
import { type Draft, type DraftPlace, draftsWithIds } from '../../hub/drafts';
import { isSameJson } from '../../same-json';
import { trialSerial } from '../../virtual/serial-numbers';
import { demoKeyboardsOf } from '../demo/demo-keyboards';

const TRIAL_UIDS = 0x6b77_0001_0000_0000n;

/** Plugs in a virtual keyboard made from the draft. It keeps its keys until the draft changes. */
export function startTrial(
  hub: HubContext,
  { version, definition, slot }: Draft,
): Promise<string | undefined> {
  const serialNumber = trialSerial(version, definition.vendorProductId, slot);
  return demoKeyboardsOf(hub).plug(serialNumber, async (known) => {
    const builtFrom = known?.board.definition.definition;
    if (known && isSameJson(builtFrom, definition)) return known;
    const { VirtualKeyboard } = await import('../../virtual/keyboard');
    // Each draft is a model of its own, and no real keyboard's.
    const uid = TRIAL_UIDS + BigInt(definition.vendorProductId);
    const vial = definition.vial && { protocol: 6, uid };
    return new VirtualKeyboard({ definition: { version, definition }, serialNumber, vial });
  });
}

/**
 * Keeps a draft's virtual keyboard in step: it is rebuilt when the draft changes, and unplugged
 * when the draft is deleted.
 */
export async function updateTrial(
  hub: HubContext,
  { version, vendorProductId, slot }: DraftPlace,
): Promise<void> {
  const serialNumber = trialSerial(version, vendorProductId, slot);
  if (demoKeyboardsOf(hub).idOf(serialNumber) === undefined) return;
  const drafts = await draftsWithIds(hub.store, version, vendorProductId);
  const draft = drafts.find((each) => each.slot === slot);
  await (draft ? startTrial(hub, draft) : demoKeyboardsOf(hub).unplug(serialNumber));
}
