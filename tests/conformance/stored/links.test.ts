import { expect, test } from 'vitest';
import { readLayoutFile } from '../../../protocol/formats/layout-file/read';
import { openLayout } from '../../../protocol/layout/open/open';
import { stored } from './stored';

const open = (name: string) => openLayout(name, readLayoutFile(name, String(stored(name))));

test('a share link opens as the layout that it was made of', () => {
  const [link, file] = [open('link-1.txt'), open('link-1.layout.json')];
  expect(link).toMatchObject({ shape: 'geometry', firstLoss: undefined });
  expect(link.layout).toEqual(file.layout);
  expect(link.board).toEqual(file.board);
  expect(Object.keys(link.layout)).toEqual(
    expect.arrayContaining(['encoders', 'settings', 'actuation', 'tapDances', 'qmkSettings']),
  );
});

test("a file has the names of its layers and macros, and its link has only the layers'", () => {
  const names = { layers: ['', 'Nav 移動'], macros: ['Greeting'] };
  expect(open('version-1-names.layout.json').layout.names).toEqual(names);
  expect(open('link-1-names.txt').layout.names).toEqual({ ...names, macros: [] });
});
