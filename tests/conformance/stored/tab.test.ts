import { afterAll, expect, test, vi } from 'vitest';
import { stored } from './stored';

// The stores read the tab's storage as they are imported.
const BROWSER: Record<string, Record<string, string>> = JSON.parse(
  stored('browser-2.json').toString(),
);
for (const [name, items] of Object.entries(BROWSER)) {
  vi.stubGlobal(name, { getItem: (key: string) => items[key] ?? null });
}
vi.stubGlobal('location', { search: '' });
afterAll(() => void vi.unstubAllGlobals());

test('copied keys can still be pasted', async () => {
  const { readClip, textOf } = await import('../../../app/features/key-clipboard/store');
  expect(readClip()).toEqual(JSON.parse(BROWSER.localStorage!['keywright-copied-keys']!));
  expect(textOf(readClip()!)).toBe('CUSTOM(0), KC_VOLD, KC_VOLU');
});

test('a tab stays on its keyboard, pane, layer and keys', async () => {
  const { useConnection } = await import('../../../app/connection/store');
  const { useEditing } = await import('../../../app/workbench/editing');
  expect(useConnection.getState().shown).toMatchObject({ id: '4b57:0f01-2', hasCompany: true });
  expect(useEditing.getState()).toMatchObject({
    paneId: 'macros',
    layer: 2,
    selected: new Set(['0,1']),
  });
});

test('a tab stays on its opened file', async () => {
  const { SHOWN } = await import('../../../app/connection/open-in-editor');
  const { pageOption } = await import('../../../app/connection/page-option');
  expect(pageOption(SHOWN)).toBe('file:7hq2m0zc');
});
