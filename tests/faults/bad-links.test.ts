import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLayoutFile } from '../../protocol/formats/layout-file/read';
import { dataIn } from '../../protocol/formats/share/address';
import { unpack } from '../../protocol/formats/share/pack';
import { openLayout } from '../../protocol/layout/open/open';
import { stored } from '../conformance/stored/stored';
import { handmadeLink, padLink } from '../support/share';
import { damagedFile, damagedText, FUZZ, fuzz, unlessRefused } from './damage';

test('a damaged link is refused, or reads exactly as it was made', FUZZ, () => {
  const link = padLink();
  const good = readLayoutFile('a', link);
  const inputs = fc.oneof(damagedText(link), damagedText(`${'words '.repeat(40)}${link} bye`));
  return fuzz(inputs, 400, async (text) => {
    const read = await unlessRefused(() => readLayoutFile('a', text));
    if (read) expect(read).toEqual(good);
    return read !== undefined;
  });
});

test(
  'a whole link with damaged contents is refused, or opens as a link with no macros',
  FUZZ,
  () => {
    const { text, keys } = unpack(dataIn(String(stored('link-1.txt'))));
    return fuzz(damagedFile(JSON.parse(new TextDecoder().decode(text))), 200, async (header) => {
      const link = handmadeLink(header, keys);
      const opened = await unlessRefused(() => openLayout('a', readLayoutFile('a', link)));
      if (opened) expect([opened.kept.fromLink, opened.layout.macros]).toEqual([true, undefined]);
      return opened !== undefined;
    });
  },
);
