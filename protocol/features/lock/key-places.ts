import type { KeyboardState } from '../../contract/state';
import { boundsOf } from '../../definitions/geometry';
import { allKeys, visibleKeys } from '../../definitions/layout';
import type { Key } from '../../definitions/types';
import type { UnlockKey } from '../../firmware/lock';

/** A key to hold, with what helps to find it. */
export interface KeyPlace extends UnlockKey {
  /** What it types on the first layer. A keyboard that was found in mid-unlock does not tell. */
  readonly keycode?: number;
  /** Which ninth of the picture it is in. */
  readonly area?: `${'top' | 'middle' | 'bottom'}-${'left' | 'centre' | 'right'}`;
}

/** The keys to draw. Where the chosen layout hides an unlock key, that is drawn all the same. */
export function unlockPicture(keyboard: KeyboardState): Key[] {
  const isReady = keyboard.status === 'ready';
  const layouts = isReady ? keyboard.definition.definition.layouts : keyboard.layouts;
  if (!layouts) return [];
  const options = isReady ? keyboard.layoutOptions : undefined;
  const shown = visibleKeys(layouts, options?.status === 'ready' ? options.value : []);
  const hidden = (keyboard.lock?.keys ?? []).filter((key) => !shown.some(isAt(key)));
  return [...shown, ...hidden.flatMap((key) => allKeys(layouts).find(isAt(key)) ?? [])];
}

export const isAt =
  ({ row, col }: UnlockKey) =>
  (key: Key): boolean =>
    !key.d && key.row === row && key.col === col;

export function unlockKeyPlaces(keyboard: KeyboardState): KeyPlace[] {
  // Vial's definitions often draw their knobs apart from the keys, which must not shift the areas.
  const picture = unlockPicture(keyboard).filter(({ d, row }) => !d && row >= 0);
  return (keyboard.lock?.keys ?? []).map((key) => {
    const drawn = picture.find(isAt(key));
    return { ...key, keycode: keycodeAt(keyboard, key), area: drawn && areaOf(drawn, picture) };
  });
}

function keycodeAt(keyboard: KeyboardState, { row, col }: UnlockKey): number | undefined {
  if (keyboard.status !== 'ready') return undefined;
  const { cols } = keyboard.definition.definition.matrix;
  return col < cols ? keyboard.keymap?.[0]?.[row * cols + col] : undefined;
}

function areaOf(key: Key, picture: readonly Key[]): KeyPlace['area'] {
  const [own, whole] = [boundsOf([key]), boundsOf(picture)];
  const across = (own.x + own.width / 2 - whole.x) / whole.width;
  const down = (own.y + own.height / 2 - whole.y) / whole.height;
  const third = <Name>(share: number, [first, second, last]: readonly [Name, Name, Name]): Name =>
    share < 1 / 3 ? first : share > 2 / 3 ? last : second;
  return `${third(down, ['top', 'middle', 'bottom'] as const)}-${third(across, ['left', 'centre', 'right'] as const)}`;
}
