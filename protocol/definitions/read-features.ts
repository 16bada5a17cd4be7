import { isRecord } from '../formats/file-kind';
import { formatPath, quote, type Findings, type Path } from './findings';
import { PRESET_KEYCODES } from './lighting-modules';
import { BUILT_IN_MENUS } from './menus/built-in';
import { LIGHTING_OVERRIDES } from './menus/lighting';
import { allMenus } from './menus/model';
import { countMenuItems, MAX_MENU_ITEMS } from './menus/size';
import { OPTIONAL_PARTS, MAX_INDEXED, parseOptional, type OptionalPart } from './schema';
import type { CustomKeycode, Definition, DefinitionVersion } from './types';

type Fields = Readonly<Record<string, unknown>>;
type Features = Omit<Definition, 'name' | 'vendorProductId' | 'matrix' | 'layouts'>;

const KEYCODE_MODULES = [
  'qmk_lighting',
  'qmk_backlight_keycodes',
  'qmk_backlight_rgblight_keycodes',
  'qmk_rgb_matrix_keycodes',
  'qmk_rgblight_keycodes',
  'wt_lighting',
];

const MENU_EXAMPLE = '{"label": "Lighting", "content": [...]}';

/** Lighting, menus and extra keycodes. Keys work without them, so their faults are warnings. */
export function readFeatures(
  fields: Fields,
  version: DefinitionVersion,
  findings: Findings,
): Features {
  const read = <T>(name: string, extra: OptionalPart<T>): T | undefined =>
    parseOptional(extra, fields[name], [name], findings);
  const readMenus = (name: 'menus' | 'customMenus'): unknown[] | undefined => {
    const menus = read(name, OPTIONAL_PARTS[name]);
    return menus && findings.fits(countMenuItems(menus), MAX_MENU_ITEMS, [name])
      ? menus
      : undefined;
  };
  const entries = read('customKeycodes', OPTIONAL_PARTS.customKeycodes);
  const customKeycodes =
    entries && findings.fits(entries.length, MAX_INDEXED, ['customKeycodes'])
      ? entries.map((entry, index) => readCustomKeycode(entry, index, findings))
      : undefined;
  const common = customKeycodes && { customKeycodes };

  if (version === 'v2') {
    const lighting = read('lighting', OPTIONAL_PARTS.lighting) ?? 'none';
    const customFeatures = read('customFeatures', OPTIONAL_PARTS.customFeatures);
    const customMenus = readMenus('customMenus');
    reviewLighting(lighting, findings);
    reviewMenus(customMenus ?? [], 'customMenus', findings);
    reviewControls({ lighting, customMenus }, version, findings);
    return {
      lighting,
      ...(customFeatures && { customFeatures }),
      ...(customMenus && { customMenus }),
      ...common,
    };
  }

  const firmwareVersion = read('firmwareVersion', OPTIONAL_PARTS.firmwareVersion) ?? 0;
  const menus = readMenus('menus') ?? [];
  const keycodes = read('keycodes', OPTIONAL_PARTS.keycodes) ?? [];
  reviewMenus(menus, 'menus', findings);
  reviewControls({ menus }, version, findings);
  for (const [index, name] of keycodes.entries()) {
    if (KEYCODE_MODULES.includes(name)) continue;
    findings.warn('unknown-keycode-module', ['keycodes', index], unknown(name, KEYCODE_MODULES));
  }
  return { firmwareVersion, menus, keycodes, ...common };
}

/** An entry's position is its keycode, so a malformed one keeps its place. */
function readCustomKeycode(entry: unknown, index: number, findings: Findings): CustomKeycode {
  const parsed = parseOptional(
    OPTIONAL_PARTS.customKeycode,
    entry,
    ['customKeycodes', index],
    findings,
  );
  return parsed ?? { name: `CUSTOM(${index})` };
}

function reviewLighting(lighting: string | Fields, findings: Findings): void {
  const isName = typeof lighting === 'string';
  const preset = isName ? lighting : lighting.extends;
  for (const [name, override] of Object.entries(isName ? {} : LIGHTING_OVERRIDES)) {
    const value = (lighting as Fields)[name];
    parseOptional(override as OptionalPart<unknown>, value, ['lighting', name], findings);
  }
  if (PRESET_KEYCODES.has(preset)) return;
  const path = isName ? ['lighting'] : ['lighting', 'extends'];
  findings.warn('unknown-lighting', path, unknown(preset, [...PRESET_KEYCODES.keys()]));
}

function reviewMenus(menus: readonly unknown[], field: string, findings: Findings): void {
  const ranges = new Map<string, Path>();
  const reviewRanges = (item: unknown, path: Path): void => {
    if (!isRecord(item) || !Array.isArray(item.content)) return;
    const [id]: unknown[] = item.content;
    if (item.type === 'range' && typeof id === 'string') {
      const other = ranges.get(id);
      if (other)
        findings.warn('duplicate-range', path, { name: quote(id), other: formatPath(other) });
      else ranges.set(id, path);
    }
    for (const [index, child] of item.content.entries()) {
      if (isRecord(child)) reviewRanges(child, [...path, 'content', index]);
    }
  };

  for (const [index, menu] of menus.entries()) {
    const path = [field, index];
    if (typeof menu === 'string') {
      if (!BUILT_IN_MENUS.has(menu))
        findings.warn('unknown-menu', path, unknown(menu, [...BUILT_IN_MENUS.keys()]));
    } else if (isRecord(menu) && Array.isArray(menu.content)) reviewRanges(menu, path);
    else findings.warn('field-malformed', path, { example: MENU_EXAMPLE });
  }
}

function reviewControls(features: Features, version: DefinitionVersion, findings: Findings): void {
  for (const { faults } of allMenus(features, version)) {
    for (const { code, path, params } of faults) findings.warn(code, path, params);
  }
}

function unknown(name: unknown, known: readonly unknown[]): { name: string; known: string } {
  return { name: quote(name), known: known.join(', ') };
}
