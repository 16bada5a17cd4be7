import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Keyboard2D } from './Keyboard2D';
import { keyId } from './model';
import type { PictureProps } from './props';
import { grid, key } from './test-keys';

function buttons(props: Partial<PictureProps>): string[] {
  const markup = renderToStaticMarkup(
    <Keyboard2D
      keys={grid(2, 2)}
      label="Board"
      face={(each) => ({ label: 'A', name: `Key ${keyId(each)}` })}
      {...props}
    />,
  );
  return markup.match(/<button.*?<\/button>/gs) ?? [];
}

test('keys and knobs are named buttons, and a decal is none', () => {
  const keys = [
    key(0, 0),
    key(0, 1, { ei: 0 }),
    key(-1, -1, { x: 2, y: 0, ei: 1 }),
    key(0, 3, { d: true }),
  ];
  expect(
    buttons({ keys }).map((button) => button.match(/(aria-label|data-key|data-encoder)=".*?"/g)),
  ).toEqual([
    ['aria-label="Key 0,0"', 'data-key="0,0"'],
    ['aria-label="Key 0,1"', 'data-key="0,1"', 'data-encoder="0"'],
    ['aria-label="Key e1"', 'data-encoder="1"'],
  ]);
});

test('the one tab stop is the selected key, or else the first', () => {
  const stops = (props: Partial<PictureProps>) =>
    buttons(props).filter((button) => button.includes('tabindex="0"'));
  expect(stops({})).toEqual([expect.stringMatching(/aria-pressed="false".*data-key="0,0"/)]);
  expect(stops({ selected: new Set(['1,0']) })).toEqual([
    expect.stringMatching(/aria-pressed="true".*data-key="1,0"/),
  ]);
});

test('a label stays text, and is whole in the tooltip when cut off', () => {
  const [button] = buttons({ face: () => ({ label: '<b>Unmistakable</b>', name: 'Key' }) });
  expect(button).toContain('title="&lt;b&gt;Unmistakable&lt;/b&gt;"');
  expect(button).not.toContain('<b>');
});

test('a layout without keys is an empty picture', () => {
  expect(buttons({ keys: [] })).toEqual([]);
});
