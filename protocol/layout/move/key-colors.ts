import { hasKeyColors, type KeyColors } from '../device/key-colors';
import type { Move } from './context';

/** Each matched key gets the colour of its counterpart. A load then says if the target has no lights. */
export function moveKeyColors({ source, target, pairs }: Move): KeyColors | undefined {
  const [given, held] = [source.layout.keyColors, target.layout.keyColors];
  if (!given || !held || !hasKeyColors(given) || !hasKeyColors(held)) return given;
  const colors = [...held.colors];
  for (const [from, to] of pairs) colors[to] &&= given.colors[from] ?? colors[to];
  return { animation: given.animation, colors };
}
