import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { splitMacros } from '../../protocol/macros/buffer';
import { NUMBERINGS } from '../../protocol/keycodes';
import { bytesToScript, scriptToBytes } from '../../protocol/macros';
import { hasSharedData, sharedPath } from '../support/shared-data';

const PLAYED = ['Hi!\n', '{KC_F5}', '{KC_LCTL,KC_C}', '', 'a|\\{b}\\\t', '{KC_COPY}', 'a{250}b'];

describe.skipIf(!hasSharedData).each(NUMBERINGS)('protocol %i', (numbering) => {
  const format = { numbering, hasDelays: numbering >= 11 };

  test('scripts have the bytes that QMK played', () => {
    const transcript = readFileSync(sharedPath('firmware', `protocol-${numbering}.txt`), 'utf8');
    const buffer = new Uint8Array(100);
    for (const [, offset, data] of transcript.matchAll(/^> 0f 00 (\w\w) \w\w (.*)$/gm)) {
      const bytes = data!.split(' ').map((byte) => parseInt(byte, 16));
      buffer.set(bytes, parseInt(offset!, 16));
    }
    const scripts = format.hasDelays ? PLAYED : PLAYED.slice(0, -1);
    const macros = splitMacros(buffer, scripts.length);
    expect(scripts.map((script) => scriptToBytes(script, format))).toEqual(macros);
    expect(macros.map((bytes) => bytesToScript(bytes, format))).toEqual(scripts);
  });

  test("the scripts in owners' layout files come back letter for letter", () => {
    const scripts: string[] = readdirSync(sharedPath('layouts'))
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => JSON.parse(readFileSync(sharedPath('layouts', name), 'utf8')).macros ?? [])
      .filter(Boolean);
    expect(scripts.length).toBeGreaterThan(30);
    expect(scripts.map((each) => bytesToScript(scriptToBytes(each, format), format))).toEqual(
      scripts,
    );
  });
});
