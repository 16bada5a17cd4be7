import type { ScreenFileType } from '../../../protocol/formats/device-config';
import {
  frameLimitOf,
  isKnownFormat,
  maxBytesOf,
  screenFileSize,
  type ScreenConfig,
} from '../../../protocol/formats/screen-file';

export type ToolName = ScreenFileType['type'];

const TOOLS: readonly ToolName[] = ['video', 'image', 'slider', 'theme'];
const THEME_FORMAT = 'ANIT';

/** The vendor's own theme format is not public, so a theme is flattened into an animation. */
export function typesOf({ fileTypes = [] }: ScreenConfig, tool: ToolName): ScreenFileType[] {
  const known = fileTypes.filter(({ format }) => isKnownFormat(format));
  const own = known.filter(({ type }) => type === tool);
  if (own.length > 0 || tool !== 'theme') return own;
  return known.filter(({ format }) => format === THEME_FORMAT);
}

/** The tools that have an export type. A config's `menus` narrows them, if it names any. */
export function toolsOf(screen: ScreenConfig): ToolName[] {
  const menus = screen.menus?.map((menu) => String(menu).toLowerCase());
  const named = TOOLS.filter((tool) => menus?.includes(tool));
  return (named.length > 0 ? named : TOOLS).filter((tool) => typesOf(screen, tool).length > 0);
}

export interface Orientation {
  /** What goes in the file's header. */
  readonly code: number;
  readonly quarterTurns: number;
}

export const UPRIGHT: Orientation = { code: 0, quarterTurns: 0 };

/** Assumed: a config lists header values, each in quarter turns or in degrees, clockwise. */
export function orientationsOf({ orientations = [] }: ScreenFileType): Orientation[] {
  const found = [orientations].flat().flatMap((code) => {
    const turns = Math.max(
      [0, 1, 2, 3].indexOf(Number(code)),
      [0, 90, 180, 270].indexOf(Number(code)),
    );
    return turns < 0 ? [] : [{ code: Number(code), quarterTurns: turns }];
  });
  return found.length > 0 ? found : [UPRIGHT];
}

/** How many frames fit both the type's limit and the byte budget; at least one. */
export function roomFor(screen: ScreenConfig, type: ScreenFileType): number {
  const fixedBytes = screenFileSize(type, 0);
  const fitting = (maxBytesOf(screen) - fixedBytes) / (screenFileSize(type, 1) - fixedBytes);
  return Math.max(Math.min(frameLimitOf(type), Math.floor(fitting)), 1);
}
