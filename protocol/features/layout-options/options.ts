import type { Loaded } from '../../contract/state';
import { packLayoutOptions, unpackLayoutOptions } from '../../definitions/layout';
import type { LayoutOptionService } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import { layoutOptionProblems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    /** The choice for each of the definition's layout options. */
    layoutOptions: Loaded<readonly number[]>;
  }
}

export async function readChoices(keyboard: Keyboard): Promise<number[]> {
  return unpackLayoutOptions(keyboard.definition.layouts, await serviceOf(keyboard).read());
}

/** Most firmware keeps only the lowest byte, so the value is read back, and undone if cut. */
export async function changeChoices(
  keyboard: Keyboard,
  change: (choices: readonly number[]) => readonly number[],
): Promise<void> {
  const { layouts } = keyboard.definition;
  const before = await serviceOf(keyboard).read();
  const wanted = packLayoutOptions(layouts, change(unpackLayoutOptions(layouts, before)));
  const found = await serviceOf(keyboard).write(before, wanted);
  const isKept = found === wanted;
  const held = isKept ? found : await serviceOf(keyboard).write(found, before);
  const value = unpackLayoutOptions(layouts, held);
  keyboard.publish('layoutOptions', { status: 'ready', value });
  if (!isKept) throw layoutOptionProblems.error('option-not-kept');
}

function serviceOf({ services }: Keyboard): LayoutOptionService {
  if (!services.layoutOptions) throw layoutOptionProblems.error('option-not-kept');
  return services.layoutOptions;
}
