import { lazy, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keyId } from '../../keyboard/model';
import { useKeys } from '../../keyboard/use-keys';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { keycodeOf, useKeymapFace } from '../../keycodes/use-keymap-face';
import { Boundary } from '../../ui/Boundary';
import { showToast } from '../../ui/toasts';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { KeyTools } from '../builder/KeyTools';
import { KeyDrag } from '../layers/KeyDrag';
import { assign, selectedSwitches } from './assign';
import { Palette } from './Palette';
import { TapDanceButton } from './TapDanceButton';

const EncoderPane = lazy(() => import('../encoders/EncoderPane'));
const AnyDialog = lazy(() => import('./AnyDialog'));

const SELECTING: PictureMode = { selection: 'single' };

export function KeymapPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('keymap');
  const { layer, selected } = useEditing();
  const keys = useKeys(keyboard);
  const keycodes = useKeycodes(keyboard);
  const faceOf = useKeymapFace(keyboard, layer);
  const [category, setCategory] = useState('basic');
  const [isEntering, setEntering] = useState(false);
  usePictureMode(SELECTING);

  const knob = keys.find((key) => !key.d && key.ei !== undefined && selected.has(keyId(key)));
  if (knob && selected.size === 1) {
    return (
      <Boundary>
        <EncoderPane
          key={`${layer}/${keyId(knob)}`}
          keyboard={keyboard}
          layer={layer}
          knob={knob}
        />
      </Boundary>
    );
  }

  const targets = selectedSwitches(keyboard, keys, selected);
  const [first] = targets;
  const hint = selected.size > 0 ? t('notWired') : t('selectKey');
  const whenSelected = (act: () => void): void =>
    first ? act() : showToast({ severity: 'info', text: hint });
  const current = first && targets.length === 1 ? keycodeOf(keyboard, layer, first) : undefined;
  const selection =
    targets.length > 1 ? t('selectedKeys', { keys: targets.length }) : first && faceOf(first).name;

  return (
    <>
      <Palette
        keycodes={keycodes}
        category={category}
        current={current}
        status={selection ?? hint}
        tools={
          <>
            <KeyTools
              {...{ keycodes, current, whenSelected }}
              onPick={(value) => void assign(keyboard, keys, value)}
            />
            {Boolean(keyboard.capabilities.entries?.tapDances) && <TapDanceButton />}
          </>
        }
        onCategory={setCategory}
        onPick={(value) => whenSelected(() => void assign(keyboard, keys, value))}
        onAny={() => whenSelected(() => setEntering(true))}
      />
      <KeyDrag keyboardId={keyboard.id} />
      {isEntering && (
        <Boundary fallback={null}>
          <AnyDialog
            keycodes={keycodes}
            current={current}
            onClose={() => setEntering(false)}
            onConfirm={(value) => void assign(keyboard, keys, value)}
          />
        </Boundary>
      )}
    </>
  );
}
