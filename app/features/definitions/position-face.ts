import type { TFunction } from 'i18next';
import type { Key } from '../../../protocol/definitions/types';
import { knobName } from '../../keyboard/knob-name';
import { hasSwitch, type KeyFace, keyId } from '../../keyboard/model';

/** A key that shows how it is wired, in place of what it types. */
export function positionFace(key: Key, t: TFunction): KeyFace {
  if (key.faultyLegend !== undefined) return { label: key.faultyLegend, name: key.faultyLegend };
  if (hasSwitch(key)) {
    return { label: keyId(key), name: t('keymap:position', { row: key.row, col: key.col }) };
  }
  if (key.ei === undefined) return { label: '', name: t('design:unwired') };
  return { label: keyId(key), name: knobName(key, t) };
}
