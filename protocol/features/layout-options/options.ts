import type { Loaded } from '../../contract/state';
import { packLayoutOptions, unpackLayoutOptions } from '../../definitions/layout';
import type { Keyboard } from '../../hub/connected-keyboard';
import { readU32, u32 } from '../../bytes';
import { CommandId, KeyboardValueId } from '../../firmware/via/ids';
import { layoutOptionProblems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    /** The choice for each of the definition's layout options. */
    layoutOptions: Loaded<readonly number[]>;
  }
}

export async function readChoices(keyboard: Keyboard): Promise<number[]> {
  return unpackLayoutOptions(keyboard.definition.layouts, await readBits(keyboard));
}

/** Most firmware keeps only the lowest byte, so the value is read back, and undone if cut. */
export async function changeChoices(
  keyboard: Keyboard,
  change: (choices: readonly number[]) => readonly number[],
): Promise<void> {
  const { layouts } = keyboard.definition;
  const before = await readBits(keyboard);
  const wanted = packLayoutOptions(layouts, change(unpackLayoutOptions(layouts, before)));
  await writeBits(keyboard, wanted);
  const isKept = (await readBits(keyboard)) === wanted;
  if (!isKept) await writeBits(keyboard, before);
  const value = unpackLayoutOptions(layouts, isKept ? wanted : before);
  keyboard.publish('layoutOptions', { status: 'ready', value });
  if (!isKept) throw layoutOptionProblems.error('option-not-kept');
}

async function readBits({ link }: Keyboard): Promise<number> {
  return readU32(
    await link.request([CommandId.getKeyboardValue, KeyboardValueId.layoutOptions]),
    2,
  );
}

async function writeBits({ link }: Keyboard, bits: number): Promise<void> {
  await link.request([CommandId.setKeyboardValue, KeyboardValueId.layoutOptions, ...u32(bits)]);
}
