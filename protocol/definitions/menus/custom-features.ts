import { keyboardValueSlot } from './slots';
import type { Control, ControlKind, Menu, Section, Slot } from './types';

const FeatureValue = {
  encoderModes: 0x80,
  defaultOledMode: 0x81,
  customEncoder: 0x82,
  currentOledMode: 0x83,
} as const;

export const CUSTOM_ENCODERS = ['Custom 0', 'Custom 1', 'Custom 2'];
export const ENCODER_ACTIONS = ['CW', 'CCW', 'Press'];
/** The position of a mode in this list is the number of its bit. */
const ENCODER_MODES = ['Volume', 'Media', 'Scroll', 'Brightness', 'Backlight', ...CUSTOM_ENCODERS];
const OLED_MODE: ControlKind = {
  type: 'dropdown',
  choices: ['Default', 'Time', 'Off'].map((label, value) => ({ label, value })),
};

function control(name: string, label: string, kind: ControlKind, slot: Slot): Control {
  return { ...kind, id: name, name, label, slot, conditions: [] };
}

function section(label: string, controls: Control[]): Section {
  return { label, controls, conditions: [], hasClock: false };
}

const modeSlot = keyboardValueSlot([FeatureValue.encoderModes]);
const modes = ENCODER_MODES.map((label, bit) =>
  control(`id_encoder_modes[${bit}]`, label, { type: 'flag', bit }, modeSlot),
);

const oled = (name: string, label: string, id: number): Control =>
  control(name, label, OLED_MODE, keyboardValueSlot([id]));

/** A read answers an encoder's three keycodes; a write names one of them. */
const keycodes = CUSTOM_ENCODERS.flatMap((encoderLabel, encoder) => {
  const slot = keyboardValueSlot([FeatureValue.customEncoder, encoder]);
  return ENCODER_ACTIONS.map((actionLabel, action) =>
    control(
      `id_encoder_custom[${encoder}][${action}]`,
      `${encoderLabel} ${actionLabel}`,
      { type: 'keycode' },
      { ...slot, item: action, offset: 2 * action },
    ),
  );
});

/** What a v2 definition's custom feature `rotary-encoder` stands for. */
export const CUSTOM_FEATURES: Menu = {
  id: 'custom-features',
  label: 'Custom Features',
  kind: 'custom-features',
  conditions: [],
  faults: [],
  sections: [
    section('Enabled Encoder Modes', modes),
    section('OLED', [
      oled('default_oled_mode', 'Default OLED Mode', FeatureValue.defaultOledMode),
      oled('current_oled_mode', 'Current OLED Mode', FeatureValue.currentOledMode),
    ]),
    section('Custom Encoder Configuration', keycodes),
  ],
};
