import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { convertOpened } from '../../protocol/features/backups/convert';
import { readLayoutFile } from '../../protocol/formats/layout-file/read';
import { openLayout } from '../../protocol/layout/open/open';
import { hasSharedData, sharedPath } from '../support/shared-data';

const open = (text: string, likely?: 9 | 12) =>
  openLayout('a', readLayoutFile('a', text), undefined, likely);

describe.skipIf(!hasSharedData)("owners' files open with no definition", () => {
  test.each(['layouts', 'vial/layouts'])('%s, and keep all through our format', (folder) => {
    const read = (name: string) => readFileSync(sharedPath(folder, name), 'utf8');
    const lines = read('expected.jsonl').trim().split('\n');
    expect(lines.length).toBeGreaterThan(10);
    for (const { file, protocol, keymap } of lines.map((line) => JSON.parse(line))) {
      const opened = open(read(file), protocol);
      expect(opened.firstLoss, file).toBeUndefined();
      const keys = keymap.map((layer: number[]) => layer.map((value) => Math.max(value, 0)));
      expect(opened.layout.keys, file).toEqual(keys);
      const { text } = convertOpened(opened, { format: 'keywright' });
      expect(open(text).layout, file).toEqual(opened.layout);
    }
  });
});
