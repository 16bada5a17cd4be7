import type { Key } from '../../../protocol/definitions/types';
import { CAP_MARGIN, knobCircles, legendArea } from '../../keyboard/cap-shape';
import { centreOf, inset, outlineOf, type Rect, roundLength } from '../../keyboard/geometry';
import { layOutLegend, LINE_HEIGHT, textWidth } from '../../keyboard/legend';
import {
  boundsOfKeys,
  isDrawn,
  type KeyFace,
  onBoard,
  rectsOf,
  shapeOf,
  upright,
} from '../../keyboard/model';
import { circlePath, roundedPath } from '../../keyboard/svg-path';
import { type CapColors, capColors, type KeycapTheme } from '../../keyboard/themes';

export interface SheetLayer {
  readonly title: string;
  /** Lines below the keys, such as what a knob does. */
  readonly notes: readonly string[];
  face(key: Key): KeyFace;
}

export interface SheetContent {
  readonly title: string;
  readonly footer: string;
  readonly keys: readonly Key[];
  readonly layers: readonly SheetLayer[];
  /** Without a theme, keys are drawn as outlines on white, which saves ink. */
  readonly theme?: KeycapTheme;
}

export interface Sheet {
  readonly svg: string;
  readonly widthPx: number;
  readonly heightPx: number;
}

/** Lengths are in key units. */
const [MARGIN, GAP, HEAD, FOOT, CAPTION, NOTE] = [0.5, 0.55, 0.8, 0.5, 0.5, 0.34];
const LEAST_WIDTH = 5;
const UNIT_PX = 60;
const [INK, SOFT_INK, LINE] = ['#1d1a1b', '#6f696b', '#8d8789'];
const FONT = "Inter, system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif";

/** XML cannot hold control characters or half a surrogate pair, even as references. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (each) => `&#${each.charCodeAt(0)};`);

/** Text is laid out in pixels: some programs round a font size below 1 away. */
const px = (length: number): number => roundLength(length * UNIT_PX);

function textAt(text: string, x: number, y: number, size: number, more: string): string {
  return `<text x="${px(x)}" y="${px(y)}" font-size="${px(size)}" ${more}>${escaped(text)}</text>`;
}

/** One line from the left, made smaller if it would be wider than `room`. */
function lineOf(text: string, y: number, size: number, room: number, more: string): string {
  return textAt(text, 0, y, Math.min(size, room / textWidth(text)), more);
}

const moved = (x: number, y: number, content: string): string =>
  `<g transform="translate(${px(x)} ${px(y)})">${content}</g>`;

function legendOf(face: KeyFace, area: Rect, color: string): string {
  const { top, main, bottom } = layOutLegend(face, area);
  const lines = [top, main, bottom].flatMap((part) =>
    part?.text ? part.text.split('\n').map((text) => ({ text, size: part.size })) : [],
  );
  const { x, y } = centreOf(area);
  let lineTop = y - lines.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0) / 2;
  const more = `fill="${escaped(color)}" text-anchor="middle" font-weight="${face.dimmed ? 400 : 500}"`;
  return lines
    .map(({ text, size }) => {
      lineTop += size * LINE_HEIGHT;
      return textAt(text, x, lineTop - size * 0.2, size, more);
    })
    .join('');
}

function colorsOf(
  key: Key,
  face: KeyFace,
  theme: KeycapTheme | undefined,
): CapColors & { edge: string } {
  if (face.mark)
    return { ...capColors({ c: INK, t: '#ffffff' }, { mark: face.mark }), edge: 'none' };
  if (face.dimmed) return { c: '#ffffff', t: SOFT_INK, edge: '#dcd8d9' };
  return { ...(theme?.[key.color] ?? { c: '#f3f0f0', t: INK }), edge: LINE };
}

function capOf(turned: Key, face: KeyFace, theme: KeycapTheme | undefined): string {
  const key = upright(turned);
  const shape = shapeOf(key);
  const { c, t, edge } = colorsOf(key, face, theme);
  const knob = shape.kind === 'knob' && knobCircles(shape);
  const path = knob
    ? circlePath(knob, knob.radius)
    : roundedPath(outlineOf(rectsOf(shape).map((rect) => inset(rect, CAP_MARGIN))), 0.13);
  const { x, y } = onBoard(key, shape.main);
  return (
    `<g transform="translate(${px(x)} ${px(y)}) rotate(${roundLength(key.r)})">` +
    `<path d="${path}" transform="scale(${UNIT_PX})" fill="${escaped(c)}" stroke="${edge}" stroke-width=".016"/>` +
    `${legendOf(face, knob ? legendArea(shape) : inset(shape.main, 0.08), t)}</g>`
  );
}

/** How large a drawing of this size gets on a page of A4's proportions, upright or on its side. */
const scaleOnPage = (w: number, h: number): number =>
  Math.min(1 / Math.min(w, h), Math.SQRT2 / Math.max(w, h));

/** All the layers as one picture, in as many columns as make it largest on a page. */
export function drawSheet({ title, footer, keys, layers, theme }: SheetContent): Sheet {
  const drawn = keys.filter(isDrawn);
  const board = boundsOfKeys(drawn);
  const noteLines = Math.max(0, ...layers.map(({ notes }) => notes.length));
  const cell = { w: Math.max(board.w, LEAST_WIDTH), h: CAPTION + board.h + noteLines * NOTE };
  const gridOf = (columns: number): { columns: number; w: number; h: number } => ({
    columns,
    w: columns * (cell.w + GAP) - GAP,
    h: HEAD + Math.ceil(layers.length / columns) * (cell.h + GAP) - GAP + FOOT,
  });
  const { columns, w, h } = layers
    .map((_, at) => gridOf(at + 1))
    .reduce(
      (best, grid) => (scaleOnPage(grid.w, grid.h) > scaleOnPage(best.w, best.h) ? grid : best),
      gridOf(1),
    );

  const cells = layers.map((layer, at) => {
    const caps = drawn.map((key) => capOf(key, layer.face(key), theme)).join('\n');
    const notes = layer.notes.map((note, line) =>
      lineOf(note, CAPTION + board.h + (line + 1) * NOTE, 0.22, cell.w, `fill="${SOFT_INK}"`),
    );
    return moved(
      (at % columns) * (cell.w + GAP),
      HEAD + Math.floor(at / columns) * (cell.h + GAP),
      lineOf(layer.title, 0.32, 0.32, cell.w, `fill="${INK}" font-weight="600"`) +
        moved(-board.x, CAPTION - board.y, caps) +
        notes.join(''),
    );
  });
  const content = [
    lineOf(title, 0.42, 0.5, w, `fill="${INK}" font-weight="700"`),
    ...cells,
    lineOf(footer, h, 0.22, w, `fill="${SOFT_INK}"`),
  ];
  const [widthPx, heightPx] = [Math.ceil(px(w + 2 * MARGIN)), Math.ceil(px(h + 2 * MARGIN))];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${widthPx}" height="${heightPx}" viewBox="0 0 ${widthPx} ${heightPx}" font-family="${FONT}">\n` +
    `<title>${escaped(title)}</title><rect width="100%" height="100%" fill="#fff"/>\n` +
    `${moved(MARGIN, MARGIN, content.join('\n'))}\n</svg>\n`;
  return { svg, widthPx, heightPx };
}
