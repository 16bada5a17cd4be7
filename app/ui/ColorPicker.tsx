import OutlinedInput from '@mui/material/OutlinedInput';
import Popover from '@mui/material/Popover';
import { type ReactNode, useId, useState } from 'react';
import { RgbColorPicker } from 'react-colorful';
import { useTranslation } from 'react-i18next';
import type { HueSat } from '../../protocol/definitions/menus/types';
import { parseColor, type Rgb, toHex } from './color';
import styles from './ColorPicker.module.css';
import { cleanHex, hueSatToRgb, rgbToHueSat } from './hue-sat';
import { fieldProblems } from './problems';
import { useTypedText } from './use-typed-text';

interface PickerProps<Color> {
  readonly labelId: string;
  readonly value: Color;
  readonly presets?: readonly Color[];
  readonly disabled?: boolean;
  /** Called for every step of a drag. */
  readonly onChange: (color: Color) => void;
}

/** A thumbnail that opens a picker for any RGB colour. */
export function ColorPicker(props: PickerProps<Rgb>): ReactNode {
  const { t } = useTranslation('color');
  const [r, g, b] = props.value;
  // The library names its two sliders in English, and takes no other names.
  const rename = (area: HTMLElement | null): void => {
    const [shade, hue] = area?.querySelectorAll('[role=slider]') ?? [];
    shade?.setAttribute('aria-label', t('shade'));
    hue?.setAttribute('aria-label', t('hue'));
  };
  return (
    <Picker {...props} toRgb={(color) => color} fromRgb={(color) => color}>
      <div ref={rename} className={styles.area}>
        <RgbColorPicker color={{ r, g, b }} onChange={(to) => props.onChange([to.r, to.g, to.b])} />
      </div>
    </Picker>
  );
}

/** The same picker for keyboard lighting, whose colours have no brightness of their own. */
export function HueSatPicker(props: PickerProps<HueSat>): ReactNode {
  const { t } = useTranslation('color');
  const [hue, saturation] = props.value;
  const strip = (
    label: string,
    value: number,
    text: string,
    stops: readonly number[],
    colorAt: (level: number) => HueSat,
  ): ReactNode => {
    const colors = stops.map((level) => toHex(hueSatToRgb(colorAt(level))));
    return (
      <label className={styles.strip}>
        {label}
        <span aria-hidden>{text}</span>
        <input
          type="range"
          max={255}
          value={value}
          aria-valuetext={text}
          style={{ background: `linear-gradient(to right, ${colors.join()})` }}
          onChange={({ target }) => props.onChange(colorAt(target.valueAsNumber))}
        />
      </label>
    );
  };
  const degrees = `${Math.round((hue * 360) / 255)}°`;
  const percent = `${Math.round((saturation * 100) / 255)}%`;
  return (
    <Picker {...props} toRgb={hueSatToRgb} fromRgb={rgbToHueSat}>
      {strip(t('hue'), hue, degrees, RAINBOW, (level) => [level, saturation])}
      {strip(t('saturation'), saturation, percent, [0, 255], (level) => [hue, level])}
    </Picker>
  );
}

const RAINBOW = [0, 1, 2, 3, 4, 5, 6].map((sector) => (sector * 255) / 6);

interface SwatchesProps<Color> {
  readonly colors: readonly Color[];
  readonly value: Color;
  readonly toRgb: (color: Color) => Rgb;
  readonly onChange: (color: Color) => void;
}

export function Swatches<Color>(props: SwatchesProps<Color>): ReactNode {
  const { t } = useTranslation('color');
  const chosen = toHex(props.toRgb(props.value));
  return (
    <div role="group" aria-label={t('presets')} className={styles.swatches}>
      {props.colors.map((color) => {
        const hex = toHex(props.toRgb(color));
        return (
          <button
            key={hex}
            type="button"
            aria-label={hex}
            aria-pressed={hex === chosen}
            style={{ background: hex }}
            onClick={() => props.onChange(color)}
          />
        );
      })}
    </div>
  );
}

interface FrameProps<Color> extends PickerProps<Color> {
  readonly toRgb: (color: Color) => Rgb;
  readonly fromRgb: (color: Rgb) => Color;
  readonly children: ReactNode;
}

const BESIDE = {
  anchorOrigin: { vertical: 'center', horizontal: -8 },
  transformOrigin: { vertical: 'center', horizontal: 'right' },
} as const;
/** Near the left edge, the picker would cover its own thumbnail. */
const BELOW = {
  anchorOrigin: { vertical: 'bottom', horizontal: 'left' },
  transformOrigin: { vertical: -6, horizontal: 'left' },
} as const;

function Picker<Color>(props: FrameProps<Color>): ReactNode {
  const { labelId, value, presets, disabled, toRgb, fromRgb, onChange } = props;
  const [anchor, setAnchor] = useState<HTMLElement>();
  const hexId = useId();
  const hex = toHex(toRgb(value));
  return (
    <>
      <button
        type="button"
        className={styles.thumbnail}
        disabled={disabled}
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        aria-labelledby={`${labelId} ${hexId}`}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <i style={{ background: disabled ? undefined : hex }} />
        <code id={hexId}>{hex}</code>
      </button>
      <Popover
        open={anchor !== undefined}
        anchorEl={anchor}
        transitionDuration={0}
        {...(anchor && anchor.getBoundingClientRect().left < innerWidth / 3 ? BELOW : BESIDE)}
        slotProps={{
          paper: { role: 'dialog', 'aria-labelledby': labelId, className: styles.popup },
        }}
        onClose={() => setAnchor(undefined)}
      >
        {props.children}
        {presets && <Swatches colors={presets} {...{ value, toRgb, onChange }} />}
        <HexField hex={hex} onChange={(color) => onChange(fromRgb(color))} />
      </Popover>
    </>
  );
}

function HexField({ hex, onChange }: { hex: string; onChange: (color: Rgb) => void }): ReactNode {
  const { t } = useTranslation('color');
  const { text, setText, onBlur, onKeyDown } = useTypedText(t('hex'), hex, (typed) => {
    const color = parseColor(cleanHex(typed));
    if (!color) throw fieldProblems.error('not-a-color', { text: typed });
    if (toHex(color) !== hex) onChange(color);
  });
  return (
    <OutlinedInput
      {...{ onBlur, onKeyDown }}
      fullWidth
      size="small"
      value={text}
      startAdornment={<i className={styles.preview} style={{ background: hex }} />}
      inputProps={{ 'aria-label': t('hex'), spellCheck: false, autoComplete: 'off' }}
      sx={{ fontFamily: 'var(--mono)' }}
      onChange={({ target }) => setText(cleanHex(target.value))}
      onFocus={({ target }) => target.select()}
    />
  );
}
