import type { Caller } from '../../contract/caller';
import { contentSchema } from '../../definitions/menus/read-control';
import { customSlot } from '../../definitions/menus/slots';
import type { Menu } from '../../definitions/menus/types';
import type { Keyboard } from '../../hub/context';
import { readingOnNotice } from '../../hub/on-notice';
import { storeOf } from './store';

/** Some keyboards have hundreds of values; an edit waits for this many at most. */
const READS_PER_LOCK = 2;

const lastOpened = new WeakMap<Keyboard, Menu>();

/** Reads one menu's values, or all, beginning with the menu that was opened last. */
export async function refresh(keyboard: Keyboard, menu?: Menu, caller?: Caller): Promise<void> {
  const store = storeOf(keyboard);
  if (menu) lastOpened.set(keyboard, menu);
  const opened = lastOpened.get(keyboard);
  const wanted = [
    ...store.model.readable(opened ? [opened] : []),
    ...(menu ? [] : store.model.readable()),
  ];
  const controls = [...new Map(wanted.map((each) => [each.slot.address, each])).values()];
  for (let at = 0; at < controls.length; at += READS_PER_LOCK) {
    await keyboard.exclusive(() => {
      caller?.throwIfDropped();
      return store.read(controls.slice(at, at + READS_PER_LOCK));
    });
  }
}

export function refreshOnNotice(keyboard: Keyboard): void {
  keyboard.services.values?.onChanged(readingOnNotice(keyboard, () => refresh(keyboard)));
}

/** One firmware may serve several models, and says which one this is. */
export async function readDynamicName(keyboard: Keyboard): Promise<void> {
  const { definition } = keyboard.state;
  const { options = [], content } = definition.definition.dynamicName ?? {};
  const [, ...address] = contentSchema.safeParse(content).data ?? [];
  if (address.length === 0) return;
  const slot = customSlot(address, definition.version);
  const reading = await keyboard.services.values?.read({ slot });
  const name = reading && options[reading[0] ?? 0];
  if (name) keyboard.publish('name', name);
}
