import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ControlOf, HueSat } from '../../../protocol/definitions/menus/types';
import {
  choiceLabel,
  isOn,
  toHueSat,
  toNumber,
  toText,
} from '../../../protocol/definitions/menus/values';
import { translateLabel } from '../../i18n/labels';
import { KeycodeField } from '../../keycodes/KeycodeField';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { HueSatPicker } from '../../ui/ColorPicker';
import { Dropdown, Toggle } from '../../ui/controls';
import { useDrag } from '../../ui/use-drag';
import styles from './Menus.module.css';
import { type ControlProps, useControl } from './use-control';

/** What a control shows, disabled, until its value is read. */
interface Unread {
  readonly unread?: number;
}

export function ToggleControl(props: ControlProps<ControlOf<'toggle' | 'flag'>>): ReactNode {
  const { keyboard, control, labelId } = props;
  const { bytes, set } = useControl(keyboard, control);
  return (
    <Toggle
      labelId={labelId}
      value={bytes !== undefined && isOn(control, bytes)}
      disabled={!bytes}
      onChange={(on) => void set(on)}
    />
  );
}

export function DropdownControl(props: ControlProps<ControlOf<'dropdown'>> & Unread): ReactNode {
  const { keyboard, control, labelId } = props;
  const { t } = useTranslation();
  const { bytes, reason, set } = useControl(keyboard, control);
  const unread = reason ? undefined : props.unread;
  // Arrow keys on a closed dropdown step through its choices, so quick changes are treated like a
  // drag.
  const [draft, step] = useDrag<number>(set);
  const value = draft ?? (bytes ? toNumber(bytes) : (unread ?? '–'));
  const isEffect = bytes && control.slot.space === 'vialrgb';
  const name = choiceLabel(control, value) ?? (isEffect ? `Effect ${value}` : String(value));
  return (
    <Dropdown<number | '–'>
      labelId={labelId}
      value={value}
      otherLabel={translateLabel(t, name)}
      choices={control.choices.map(({ label, value }) => ({
        label: translateLabel(t, label),
        value,
      }))}
      disabled={!bytes}
      onChange={(value) => step(Number(value))}
    />
  );
}

export function ColorControl(props: ControlProps & { onTouch: () => void }): ReactNode {
  const { bytes, set } = useControl(props.keyboard, props.control);
  const [draft, step] = useDrag<HueSat>(set);
  return (
    <HueSatPicker
      labelId={props.labelId}
      value={draft ?? toHueSat(bytes ?? [])}
      disabled={!bytes}
      onChange={(color) => {
        props.onTouch();
        step(color);
      }}
    />
  );
}

export function KeycodeControl(props: ControlProps & Unread & { width?: string }): ReactNode {
  const { keyboard, control, labelId, width } = props;
  const { bytes, reason, set } = useControl(keyboard, control);
  const unread = reason ? undefined : props.unread;
  const keycodes = useKeycodes(keyboard);
  const value = bytes && toNumber(bytes);
  return <KeycodeField {...{ keycodes, labelId, value, unread, width }} onChange={set} />;
}

export function LabelControl({ keyboard, control }: ControlProps<ControlOf<'label'>>): ReactNode {
  const reported = keyboard.menuValues?.[control.slot.address];
  return <span className={styles.text}>{control.text ?? toText(reported ?? [])}</span>;
}
