import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Key } from '../../../protocol/definitions/types';
import {
  deadLines,
  isFault,
  KEY_STATUSES,
  type KeyStatus,
  type Line,
} from '../../../protocol/diagnosis/diagnose';
import type { Legend } from '../../../protocol/keycodes';
import { useLegendTranslator } from '../../i18n/legends';
import { KeyboardView } from '../../keyboard/KeyboardView';
import { type KeyFace, keyId } from '../../keyboard/model';
import { HELD_COLOR } from '../../keyboard/themes';
import { Wiring } from '../../keyboard/Wiring';

export interface ShownKey {
  readonly key: Key;
  readonly legend: Legend;
  readonly status: KeyStatus;
  readonly isHeld?: boolean;
}

const isAskedAgain = (status: KeyStatus): status is 'retest' | 'interrupted' =>
  status === 'retest' || status === 'interrupted';

export function colorOf(status: KeyStatus): string | undefined {
  if (isFault(status)) return '#b3362c';
  if (isAskedAgain(status)) return '#e0a63a';
  return { ok: '#2f7a55', held: HELD_COLOR, untestable: '#77726f', untested: undefined }[status];
}

export const deadLinesOf = (results: readonly ShownKey[]): Line[] =>
  deadLines(results.map(({ key: { row, col }, status }) => ({ row, col, status })));

interface ResultPictureProps {
  readonly picture: readonly Key[];
  readonly results: readonly ShownKey[];
  /** Whether rows and columns are the keyboard's own. */
  readonly isWired: boolean;
}

export function ResultPicture({ picture, results, isWired }: ResultPictureProps): ReactNode {
  const { t } = useTranslation('tester');
  const translateLegend = useLegendTranslator();
  // Translating is the slowest part of a render, and every key press causes a render.
  const words = useMemo(
    () => ({
      statuses: new Map(KEY_STATUSES.map((status) => [status, t(`status.${status}`)])),
      places: new Map(
        picture.map((key) => [key, t('keymap:position', { row: key.row, col: key.col })]),
      ),
    }),
    [t, picture],
  );
  const byId = new Map(results.map((result) => [keyId(result.key), result]));
  const face = (key: Key): KeyFace => {
    const { legend = { label: '' }, status = 'untestable', isHeld } = byId.get(keyId(key)) ?? {};
    const place = key.row < 0 ? t('keymap:encoder', { encoder: key.ei }) : words.places.get(key);
    const label = translateLegend(legend.label);
    return {
      ...legend,
      label,
      bottomLabel: legend.bottomLabel && translateLegend(legend.bottomLabel),
      name: `${place}: ${label} (${words.statuses.get(status)})`,
      pressed: isHeld,
      color: colorOf(status),
      mark: isFault(status) ? 'error' : isAskedAgain(status) ? 'changed' : undefined,
    };
  };
  return (
    <KeyboardView keys={picture} label={t('picture')} face={face}>
      {isWired && <Wiring keys={picture} lines={deadLinesOf(results)} />}
    </KeyboardView>
  );
}
