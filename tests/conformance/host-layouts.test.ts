import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hostLayoutOf } from '../../protocol/host-layouts/layout';
import { HOST_LAYOUT_NAMES } from '../../protocol/host-layouts/names';
import { parseKeycode } from '../../protocol/keycodes';
import { analyseLayers } from '../../protocol/keycodes/layer-paths';
import { hasSharedData, sharedPath } from '../support/shared-data';

const read = (path: string) => readFileSync(sharedPath(path), 'utf8');
const CHOOSERS: Record<string, number> = { A: 0xe2, ALGR: 0xe6, RCTL: 0xe4 };

describe.skipIf(!hasSharedData)('real data', () => {
  test("every layout types what QMK's tables say, and nothing more", () => {
    const data: Record<string, Record<string, string>> = JSON.parse(
      read('keycodes/host-layouts.json'),
    );
    expect(Object.keys(HOST_LAYOUT_NAMES).sort()).toEqual(Object.keys(data).sort());
    const wrong: string[] = [];
    for (const [id, facts] of Object.entries(data).filter(([id]) => id !== 'us')) {
      const layout = hostLayoutOf(id)!;
      const unlisted = new Set(layout.entries);
      for (const [code, fact] of Object.entries(facts)) {
        const words = code.match(/\w+/g)!;
        // QMK's Farsi table calls the ISO key KC_LT.
        const key = parseKeycode(words.pop()!.replace('KC_LT', 'KC_NUBS'), 12);
        if (layout.labels[key] || fact === ' ') continue;
        const chooser = words.map((word) => CHOOSERS[word]).find(Boolean);
        const entry = layout.entryOf({ key, chooser, shift: words.includes('S') });
        const capital = layout.entryOf({ key, chooser, shift: true });
        const isCapital = !words.includes('S') && capital?.character === fact;
        unlisted.delete(entry!);
        if (isCapital) unlisted.delete(capital);
        const small = isCapital && fact.toLocaleLowerCase(id.startsWith('turkish') ? 'tr' : 'en');
        const isRight = /^\(\w/.test(fact)
          ? /[\p{C}\p{Z}\\]/u.test(entry?.character ?? '')
          : entry?.character === (small || fact.replace(/^Eu /, '€')[0]);
        if (!isRight || entry?.isDead !== fact.includes('dead')) wrong.push(`${id} ${code}`);
      }
      wrong.push(...[...unlisted].map(({ character }) => `${id} adds ${character}`));
    }
    // QMK gives this keystroke two characters.
    expect(wrong).toEqual(['bepo ALGR(S(KC_N))']);
  });

  test("owners' layouts get hints only for layers that no key leads to", () => {
    const hints = read('layouts/expected.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .flatMap(({ file, keymap, protocol }) =>
        analyseLayers(keymap, protocol).hints.map(({ kind, layer }) => `${file} ${kind} ${layer}`),
      );
    expect(hints).toEqual([
      'se-omar-iris-rev-7.layout.json unreachable 2',
      'zensharp-k3-pro.json unreachable 1',
    ]);
  });
});
