import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeys } from '../../keyboard/use-keys';
import { isMacLayer, useKeycodes } from '../../keycodes/use-keycodes';
import { keycodeOf, useKeymapFaces } from '../../keycodes/use-keymap-face';
import { Boundary } from '../../ui/Boundary';
import { showToast } from '../../ui/toasts';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { useKeyCapture } from '../builder/key-capture';
import { KeyTools } from '../builder/KeyTools';
import { useKnob } from '../encoders/use-knob';
import { assign, type Choice, selectedSwitches } from './assign';
import { Palette } from './Palette';
import { TapDanceButton } from './TapDanceButton';
import { TypeItInButton } from './TypeItInButton';

const KnobActions = lazy(() => import('../encoders/KnobActions'));
const loadTypeItIn = (): Promise<typeof import('./TypeItIn')> => import('./TypeItIn');
const TypeItIn = lazy(loadTypeItIn);

const SELECTING: PictureMode = { selection: 'single' };

export function KeymapPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('keymap');
  const { layer, selected } = useEditing();
  const keys = useKeys(keyboard);
  const keycodes = useKeycodes(keyboard, isMacLayer(keyboard, layer));
  const faceOf = useKeymapFaces(keyboard);
  const knob = useKnob(keyboard, keys);
  const typing = useKeyCapture(loadTypeItIn);
  usePictureMode(SELECTING);

  const targets = selectedSwitches(keyboard, keys, selected);
  const [first] = targets;
  const hasTarget = knob ? knob.action !== undefined : first !== undefined;
  const hint = t(knob ? 'knobFixed' : selected.size > 0 ? 'notWired' : 'selectKey');
  const whenSelected = (act: () => void): void =>
    hasTarget ? act() : showToast({ severity: 'info', text: hint });
  const isSeveral = targets.length > 1;
  const current = knob
    ? knob.action && knob.keycodeOf(knob.action)
    : first && !isSeveral
      ? keycodeOf(keyboard, layer, first)
      : undefined;
  const selection = knob
    ? knob.action && `${t('encoder', { encoder: knob.encoder })} · ${t(knob.action)}`
    : isSeveral
      ? t('selectedKeys', { keys: targets.length })
      : first && faceOf(first, layer).name;
  const onPick = (choice: Choice): void =>
    void (knob ? knob.assign(choice) : assign(keyboard, keys, choice));
  const several = isSeveral
    ? {
        // A transparent key shows the letter below it, so that is the letter that it keeps.
        values: targets.map(
          (key) => faceOf(key, layer).inherited ?? keycodeOf(keyboard, layer, key),
        ),
        onConfirm: (values: readonly number[]) => void assign(keyboard, keys, values),
      }
    : undefined;

  if (typing.capture) {
    return (
      <Boundary>
        <TypeItIn {...{ keyboard, keys, keycodes }} capture={typing.capture} onEnd={typing.stop} />
      </Boundary>
    );
  }

  return (
    <Palette
      takesTyping
      {...{ keycodes, current, whenSelected, onPick }}
      status={selection ?? hint}
      header={
        knob && (
          <Boundary fallback={null}>
            <KnobActions {...{ keyboard, keycodes, knob }} />
          </Boundary>
        )
      }
      tools={
        <>
          {!knob && <TypeItInButton onClick={() => whenSelected(typing.start)} />}
          <KeyTools {...{ keycodes, current, several, whenSelected, onPick }} />
          {!knob && Boolean(keyboard.capabilities.entries?.tapDances) && <TapDanceButton />}
        </>
      }
    />
  );
}
