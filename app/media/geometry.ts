export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** The side of each axis on which a corner lies. */
export type Corner = readonly [x: -1 | 1, y: -1 | 1];

const MIN_SIDE_PX = 10;

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** The largest centred box of that shape, times `share`. */
export function fitInside(area: Size, shape: Size, share = 1): Rect {
  const scale = share * Math.min(area.width / shape.width, area.height / shape.height);
  const [width, height] = [shape.width * scale, shape.height * scale];
  return { x: (area.width - width) / 2, y: (area.height - height) / 2, width, height };
}

export function moveRect(rect: Rect, dx: number, dy: number, area: Size): Rect {
  return {
    ...rect,
    x: clamp(rect.x + dx, 0, area.width - rect.width),
    y: clamp(rect.y + dy, 0, area.height - rect.height),
  };
}

/** Drags one corner. The opposite one stays, and so does the shape. */
export function resizeRect(rect: Rect, corner: Corner, dx: number, dy: number, area: Size): Rect {
  const { x, y, width, height } = rect;
  const [isRight, isBottom] = [corner[0] > 0, corner[1] > 0];
  const alongDiagonal =
    (dx * corner[0] * width + dy * corner[1] * height) / (width ** 2 + height ** 2);
  const most = Math.min(
    (isRight ? area.width - x : x + width) / width,
    (isBottom ? area.height - y : y + height) / height,
  );
  const scale = clamp(1 + alongDiagonal, MIN_SIDE_PX / Math.min(width, height), most);
  return {
    x: isRight ? x : x + width * (1 - scale),
    y: isBottom ? y : y + height * (1 - scale),
    width: width * scale,
    height: height * scale,
  };
}

/** Rounds to whole pixels, so that a picture of the right size is copied and not blurred. */
export function snap({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  return {
    x: left,
    y: top,
    width: Math.max(Math.round(x + width) - left, 1),
    height: Math.max(Math.round(y + height) - top, 1),
  };
}

export function turned(size: Size, quarterTurns: number): Size {
  return quarterTurns % 2 === 0 ? size : { width: size.height, height: size.width };
}

/** What is drawn from now on fills the canvas, turned clockwise. */
export function turnCanvas(
  context: CanvasTransform & { readonly canvas: Size },
  quarterTurns: number,
): void {
  const { width, height } = turned(context.canvas, quarterTurns);
  context.resetTransform();
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.translate(-width / 2, -height / 2);
}

/** Brings a box back into an area that changed, and shrinks it only if it must. */
export function fitRect(rect: Rect, area: Size): Rect {
  const scale = Math.min(area.width / rect.width, area.height / rect.height, 1);
  return moveRect({ ...rect, width: rect.width * scale, height: rect.height * scale }, 0, 0, area);
}
