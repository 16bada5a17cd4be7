import { expect, test } from 'vitest';
import type { ScreenFileType } from '../../../protocol/formats/device-config';
import type { Media } from '../../media/jobs';
import { EMPTY_COMPOSITION } from './composition';
import { planOf } from './plan';
import { orientationsOf, toolsOf } from './tools';
import { slidesIn } from './use-import';

const ANIT: ScreenFileType = {
  label: 'Clip',
  type: 'video',
  format: 'ANIT',
  owidth: 10,
  oheight: 5,
  animFramesLimit: 8,
};
const clip = { width: 40, height: 40, delaysMs: Array(20).fill(50) } as unknown as Media;
const composition = { ...EMPTY_COMPOSITION, media: [clip] };

test('a tool is offered when it can write a file, and the menus name it', () => {
  const fileTypes = [ANIT, { ...ANIT, type: 'image' as const, format: 'WHAT' }];
  expect(toolsOf({ fileTypes })).toEqual(['video', 'theme']);
  expect(toolsOf({ fileTypes, menus: ['Theme'] })).toEqual(['theme']);
});

test('a video is made to fit the budget, and a theme over it is refused', () => {
  const screen = { maxOutputSize: 20 + 4 * 102 };
  expect(planOf({}, 'video', ANIT, composition).frameCount).toBe(8);
  expect(planOf(screen, 'video', ANIT, composition).job?.plan.frameCount).toBe(4);
  const theme = planOf(screen, 'theme', ANIT, composition);
  expect([theme.job, theme.problem?.code, theme.sizeBytes]).toEqual([
    undefined,
    'screen-over-budget',
    836,
  ]);
});

test('a sideways orientation turns the crop box', () => {
  const type = { ...ANIT, orientations: [0, 270, 'odd'] };
  expect(orientationsOf(type).map(({ quarterTurns }) => quarterTurns)).toEqual([0, 3]);
  const { job } = planOf({}, 'video', type, { ...composition, orientationIndex: 1 });
  expect(job?.plan.orientation).toBe(270);
  expect(job?.clips[0]?.crop).toEqual({ x: 10, y: 0, width: 20, height: 40 });
});

test('slides are in the order of a file manager, without system files', () => {
  const files = ['10.png', 'B.png', '.DS_Store', '2.png', 'Thumbs.db', 'a.png'].map(
    (name) => new File([], name),
  );
  expect(slidesIn(files).map(({ name }) => name)).toEqual(['2.png', '10.png', 'a.png', 'B.png']);
});
