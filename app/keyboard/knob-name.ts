import type { TFunction } from 'i18next';
import type { Key } from '../../protocol/definitions/types';

/** Where a knob is drawn as a key for each way of turning it, the name says which this is. */
export function knobName({ ei, clockwise }: Key, t: TFunction): string {
  const knob = t('keymap:encoder', { encoder: ei });
  if (clockwise === undefined) return knob;
  return `${knob} · ${t(clockwise ? 'keymap:clockwise' : 'keymap:counterclockwise')}`;
}
