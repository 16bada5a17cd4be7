import { readDefinition } from '../../definitions/check';
import { demoSerial } from '../serial-numbers';
import { type Numbering, numberingForProtocol, parseKeycode } from '../../keycodes';
import { VirtualKeyboard } from '../keyboard';
import { analog } from './analog';
import { classic } from './classic';
import type { DemoDesign } from './design';
import { keychron } from './keychron';
import { type DemoId, DEMOS } from './list';
import { macropad } from './macropad';
import { DEMO_MACROS } from './macros';
import { seventyFive } from './seventy-five';
import { split } from './split';
import { studio } from './studio';
import { vial } from './vial';

const VENDOR_ID = '0x6B77';

export const DESIGNS: Readonly<Record<DemoId, DemoDesign>> = {
  'seventy-five': seventyFive,
  split,
  macropad,
  classic,
  analog,
  studio,
  vial,
  keychron,
};

/** A new keyboard with its factory keymap. */
export function createDemo(id: DemoId): VirtualKeyboard {
  const { source, firmware, layers, encoders = [] } = DESIGNS[id];
  const name = DEMOS.find((demo) => demo.id === id)?.name;
  const text = JSON.stringify({ name, vendorId: VENDOR_ID, ...source });
  const { version, definition } = readDefinition(`${id}.json`, text);
  const numbering = firmware.vial ? 12 : numberingForProtocol(firmware.protocol);
  return new VirtualKeyboard({
    ...firmware,
    vial: firmware.vial && { ...firmware.vial, definition: text },
    definition: { version, definition },
    serialNumber: demoSerial(id),
    console: `${name}: debug console ready\n`,
    factoryKeymap: layers.map((layer) => parseTable(layer, numbering).flat()),
    factoryEncoders: encoders.map((encoder) => parseTable(encoder, numbering)),
    factoryMacros: DEMO_MACROS,
  });
}

/** A line for each row, with short names: `_` is transparent, and `.` is no key. */
export function parseTable(table: string, numbering: Numbering): number[][] {
  return table.split('\n').map((line) =>
    line
      .trim()
      .split(/ +/)
      .map((word) => parseKeycode(fullName(word), numbering)),
  );
}

function fullName(word: string): string {
  if (word === '_') return 'KC_TRNS';
  if (word === '.') return 'KC_NO';
  return /[_(]/.test(word) ? word : `KC_${word}`;
}
