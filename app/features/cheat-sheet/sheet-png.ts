import { sheetProblems } from './problems';
import type { Sheet } from './sheet-svg';

const SHARPNESS = 2;
/** The largest canvas that every browser makes. */
const MAX_PIXELS = 4096 * 4096;

export const urlOf = ({ svg }: Sheet): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function pngOf(sheet: Sheet): Promise<Blob> {
  const { widthPx, heightPx } = sheet;
  const image = Object.assign(new Image(), { src: urlOf(sheet) });
  await image.decode();
  const scale = Math.min(SHARPNESS, Math.sqrt(MAX_PIXELS / (widthPx * heightPx)));
  const [width, height] = [Math.floor(widthPx * scale), Math.floor(heightPx * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context?.drawImage(image, 0, 0, width, height);
  const png = context && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
  if (!png) throw sheetProblems.error('sheet-no-png');
  return png;
}
