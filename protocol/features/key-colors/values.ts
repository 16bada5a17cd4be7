import type { Loaded } from '../../contract/state';
import type { KeyColorService } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import { changedColors, type KeyColors, type Paint } from '../../layout/device/key-colors';
import { isSameJson } from '../../same-json';
import { keyColorProblems as problems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    keyColors: Loaded<KeyColors>;
  }
}

export const knownColors = ({ state }: Keyboard): KeyColors | undefined =>
  state.keyColors?.status === 'ready' ? state.keyColors.value : undefined;

export function serviceOf({ services, state }: Keyboard): KeyColorService {
  if (services.keyColors) return services.keyColors;
  throw problems.error('lacks-keyColors', { name: state.name });
}

/** Reads all colours, and publishes them. */
export async function refreshColors(keyboard: Keyboard): Promise<KeyColors | undefined> {
  const value = await keyboard.services.keyColors?.read();
  if (value && !isSameJson(value, knownColors(keyboard))) {
    keyboard.publish('keyColors', { status: 'ready', value });
  }
  return value;
}

/** Shows the colours at once, without saving them. It fails unless they read back. */
export async function writeColors(keyboard: Keyboard, paint: Paint): Promise<void> {
  if (paint.size === 0) return;
  const held = await serviceOf(keyboard)
    .writeColors(paint)
    .catch(async (error: unknown) => {
      // Some of them may have been written before the refusal.
      if (!keyboard.ended.aborted) await refreshColors(keyboard);
      throw error;
    });
  keyboard.patch(
    ...[...held].map(([at, value]) => ({ path: ['keyColors', 'value', 'colors', at], value })),
  );
  const isKept = [...paint].every(([at, color]) => String(held.get(at)) === String(color));
  if (!isKept) throw problems.error('key-color-not-kept');
}

async function writeAnimation(keyboard: Keyboard, animation: number): Promise<void> {
  const value = await serviceOf(keyboard).writeAnimation(animation);
  keyboard.patch({ path: ['keyColors', 'value', 'animation'], value });
  if (value !== animation) throw problems.error('key-color-not-kept');
}

export async function storeColors(keyboard: Keyboard, paint: Paint): Promise<void> {
  await writeColors(keyboard, paint);
  await serviceOf(keyboard).commit();
}

export async function storeAnimation(keyboard: Keyboard, animation: number): Promise<void> {
  await writeAnimation(keyboard, animation);
  await serviceOf(keyboard).commit();
}

/** Writes what differs, with one save for all of it. */
export async function storeAll(keyboard: Keyboard, from: KeyColors, to: KeyColors): Promise<void> {
  if (from.animation !== to.animation) await writeAnimation(keyboard, to.animation);
  await storeColors(keyboard, changedColors(from, to));
}
