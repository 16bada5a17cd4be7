import Button from '@mui/material/Button';
import { type ReactNode, useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { ANIMATIONS, type KeyColors } from '../../../protocol/layout/device/key-colors';
import { deviceWords } from '../../../protocol/layout/device/problems';
import { animationWords } from '../../../protocol/layout/device/words';
import { rowColOf } from '../../../protocol/row-col';
import { run } from '../../connection/store';
import { translateLabel } from '../../i18n/labels';
import { useProblemText } from '../../i18n/use-problem-text';
import { Dropdown } from '../../ui/controls';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Row, Rows } from '../../ui/Rows';
import { useLatest } from '../../ui/use-latest';
import { useOnFocus } from '../../ui/use-on-focus';
import type { PaneProps } from '../../workbench/pane';
import { usePictureMode } from '../../workbench/picture-mode';
import { BrushRows } from '../menus/BrushRows';
import { type Canvas, usePainter } from '../menus/use-painter';
import { perKeyEffectOf } from './effect';

export default function KeyColorsPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation();
  const { id, keyColors } = keyboard;
  // The keyboard's own keys change the effect, and other programs the colours, without telling us.
  useOnFocus(
    useCallback(() => {
      void run('keyColors.refresh', { keyboard: id });
      void run('menus.refresh', { keyboard: id });
    }, [id]),
  );
  return (
    <Rows>
      {keyColors?.status === 'ready' && <ColorRows keyboard={keyboard} held={keyColors.value} />}
      {keyColors?.status === 'failed' && <ProblemAlert problem={keyColors.problem} />}
      {!keyColors && <p>{t('common:loading')}</p>}
    </Rows>
  );
}

function ColorRows({ keyboard, held }: PaneProps & { held: KeyColors }): ReactNode {
  const { t } = useTranslation('device-settings');
  const say = useProblemText();
  const { id } = keyboard;
  const { cols } = keyboard.definition.definition.matrix;
  const effect = perKeyEffectOf(keyboard);
  const latestEffect = useLatest(effect);

  const showColors = useCallback((): void => {
    const { current: wanted } = latestEffect;
    if (!wanted || wanted.isChosen) return;
    void run('menus.set', { keyboard: id, control: wanted.control, value: wanted.value });
  }, [id, latestEffect]);

  const colors = useMemo(
    () => new Map(held.colors.flatMap((color, at) => (color ? [[at, color]] : []))),
    [held.colors],
  );
  const lightOf = useCallback<Canvas['lightOf']>(
    ({ row, col }) => (row >= 0 && col >= 0 && col < cols ? row * cols + col : undefined),
    [cols],
  );
  const paint = useCallback<Canvas['paint']>(
    (lights, color, isOngoing) => {
      if (lights.length > 0) showColors();
      const keys = lights.map((at) => rowColOf(at, cols));
      void run('keyColors.paint', { keyboard: id, keys, color, isOngoing });
    },
    [id, cols, showColors],
  );
  const painter = usePainter({ colors, lightOf, paint });
  usePictureMode(painter.mode);

  const name = effect && translateLabel(t, effect.label);
  return (
    <>
      <BrushRows label={t('colors.brush')} painter={painter} />
      <Row
        label={t('colors.effect')}
        hint={
          effect
            ? t(`colors.${effect.isChosen ? 'shown' : 'hidden'}`, { name })
            : t('colors.noEffect')
        }
      >
        {() =>
          effect && (
            // It stays enabled, so that it keeps the focus once it has done its work.
            <Button
              variant={effect.isChosen ? 'text' : 'outlined'}
              aria-disabled={effect.isChosen}
              onClick={showColors}
            >
              {effect.isChosen ? t('colors.showing') : t('colors.show')}
            </Button>
          )
        }
      </Row>
      <Row label={say(deviceWords.problem('animation'))} hint={t('colors.animation')}>
        {(labelId) => (
          <Dropdown
            labelId={labelId}
            value={held.animation}
            choices={ANIMATIONS.map((value) => ({ value, label: say(animationWords(value)) }))}
            otherLabel={say(animationWords(held.animation))}
            onChange={(animation) => {
              showColors();
              void run('keyColors.setAnimation', { keyboard: id, animation });
            }}
          />
        )}
      </Row>
    </>
  );
}
