import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  convertKeycode,
  decodeKeycode,
  OLD_VIAL_NUMBERING,
  parseTyped,
} from '../../protocol/keycodes';
import { parseIfValid } from '../../protocol/keycodes/parse';
import { hasSharedData, sharedPath } from '../support/shared-data';

/** Vial's program has a wrong number for this key before protocol 6. */
const MISTAKE = 'QK_CLEAR_EEPROM';

function rows() {
  const [, ...all]: string[][] = parse(readFileSync(sharedPath('keycodes', 'vial-names.csv')));
  return all.map(([name = '', vial5, vial6]) => ({
    name: name.replace('(kc)', '(KC_NO)'),
    vial5: vial5 && name !== MISTAKE ? Number(vial5) : undefined,
    vial6: vial6 ? Number(vial6) : undefined,
  }));
}

describe.skipIf(!hasSharedData)("Vial's names", () => {
  test.each([
    ['vial5', OLD_VIAL_NUMBERING],
    ['vial6', 12],
  ] as const)('can be typed under %s, and give keys that are known', (column, numbering) => {
    const numbered = rows().filter((row) => row[column] !== undefined);
    const wrong = numbered.filter(
      ({ name, [column]: value = 0 }) =>
        parseIfValid(name, numbering, parseTyped) !== value ||
        decodeKeycode(value, numbering).kind === 'unknown',
    );
    expect(numbered.length).toBeGreaterThan(1000);
    expect(wrong).toEqual([]);
  });

  test('keep their meaning between the two numberings', () => {
    const wrong = rows().filter(
      ({ vial5, vial6 }) =>
        vial5 !== undefined &&
        vial6 !== undefined &&
        (convertKeycode(vial5, OLD_VIAL_NUMBERING, 12) !== vial6 ||
          convertKeycode(vial6, 12, OLD_VIAL_NUMBERING) !== vial5),
    );
    expect(wrong).toEqual([]);
  });
});
