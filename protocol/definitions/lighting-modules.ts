import type { Definition, VersionedDefinition } from './types';

/** The v2 lighting presets, with the family of lighting keycodes that each brings. */
export const PRESET_KEYCODES: ReadonlyMap<unknown, string> = new Map([
  ['none', 'none'],
  ['qmk_backlight', 'qmk'],
  ['qmk_rgblight', 'qmk'],
  ['qmk_backlight_rgblight', 'qmk'],
  ['wt_rgb_backlight', 'wt'],
  ['wt_mono_backlight', 'wt'],
]);

/** The lighting keycode modules to offer, by their v3 names. Vial's `lighting` says just what is built in. */
export function lightingModules({ version, definition }: VersionedDefinition): string[] {
  if (version === 'v3') return [...(definition.keycodes ?? [])];
  const { lighting, vial } = definition;
  if (vial && lighting === 'vialrgb') return ['qmk_rgb_matrix_keycodes'];
  const family = keycodeFamily(lighting);
  if (vial && family === 'qmk' && typeof lighting === 'string') return [`${lighting}_keycodes`];
  return family === 'qmk' || family === 'wt' ? [`${family}_lighting`] : [];
}

function keycodeFamily(lighting: Definition['lighting']): unknown {
  if (typeof lighting !== 'object') return PRESET_KEYCODES.get(lighting);
  return lighting.keycodes ?? PRESET_KEYCODES.get(lighting.extends);
}
