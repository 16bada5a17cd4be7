import { allKeys } from '../layout';
import type { Definition, DefinitionVersion, VersionedDefinition } from '../types';
import { CUSTOM_FEATURES } from './custom-features';
import { lightingMenu } from './lighting';
import { type MenuSource, readMenus } from './read-menus';
import { type Expression, FIRMWARE_VERSION, type Lookup, mayHold } from './show-if';
import { customSlot } from './slots';
import type { Control, Menu, MenuValues, Section } from './types';
import { isReadable } from './values';
import { type LightingLimits, vialRgbMenu } from './vial-rgb';

type MenuFields = Pick<Definition, 'menus' | 'lighting' | 'customMenus' | 'customFeatures'>;

const PER_KEY_COLOR = [0, 1];

/** v3 menus, and v2 lighting, menus and custom features, all in one form. */
export function allMenus(
  fields: MenuFields,
  version: DefinitionVersion,
  limits?: LightingLimits,
): Menu[] {
  const listed = (field: 'menus' | 'customMenus'): MenuSource[] =>
    (fields[field] ?? []).map((source, index) => ({ source, path: [field, index] }));
  if (version === 'v3') return readMenus(listed('menus'), version);
  const lighting = { source: lightingMenu(fields.lighting), path: ['lighting'] };
  const menus = [
    ...(fields.lighting === 'vialrgb' ? [vialRgbMenu(limits)] : []),
    ...readMenus([lighting, ...listed('customMenus')], version),
  ];
  return fields.customFeatures?.includes('rotary-encoder') ? [...menus, CUSTOM_FEATURES] : menus;
}

/**
 * The menus of one keyboard. Branches for other firmware versions are left out altogether, since
 * the same bytes can mean a setting in one version and a factory reset in another.
 */
export class MenuModel {
  readonly menus: readonly Menu[];
  readonly controls: readonly Control[];
  /** The colour of each key's light, by lighting index. Empty unless a menu has a palette. */
  readonly lights: ReadonlyMap<number, Control>;
  readonly #byName = new Map<string, Control>();

  constructor(
    { version, definition }: VersionedDefinition,
    private readonly firmwareVersion = 0,
    limits?: LightingLimits,
  ) {
    const applies = ({ conditions }: { conditions: readonly Expression[] }): boolean =>
      this.isShown({ conditions }, {});
    this.menus = allMenus(definition, version, limits)
      .filter(applies)
      .map((menu) => ({
        ...menu,
        sections: menu.sections
          .filter(applies)
          .map((section) => ({ ...section, controls: section.controls.filter(applies) }))
          .filter(({ controls, hasClock }) => hasClock || controls.length > 0),
      }))
      .filter(({ sections, faults }) => sections.length + faults.length > 0);
    this.controls = this.menus.flatMap(controlsOf);
    for (const control of this.controls.filter(isReadable).reverse()) {
      this.#byName.set(control.name, control);
    }
    this.lights = new Map(this.controls.some(isPalette) ? lightsOf(definition, version) : []);
  }

  named(name: string): Control | undefined {
    return this.#byName.get(name);
  }

  isShown({ conditions }: Pick<Section, 'conditions'>, values: MenuValues): boolean {
    const lookup: Lookup = (name, byte) => {
      if (name === FIRMWARE_VERSION) return this.firmwareVersion;
      const slot = this.#byName.get(name)?.slot;
      const reported = slot && values[slot.address];
      return reported ? (reported[(slot.offset ?? 0) + byte] ?? 0) : undefined;
    };
    return mayHold(conditions, lookup);
  }

  /** All that the keyboard can report for these menus. */
  readable(menus: readonly Menu[] = this.menus): Control[] {
    const controls = menus.flatMap(controlsOf);
    const lights = controls.some(isPalette) ? this.lights.values() : [];
    return [...controls.filter(isReadable), ...lights];
  }
}

export const controlsOf = ({ sections }: Menu): Control[] =>
  sections.flatMap(({ controls }) => controls);

const isPalette = ({ type }: Control): boolean => type === 'color-palette';

function lightsOf({ layouts }: Definition, version: DefinitionVersion): [number, Control][] {
  const indexes = new Set(allKeys(layouts).flatMap(({ li }) => li ?? []));
  return [...indexes]
    .sort((one, other) => one - other)
    .map((index) => {
      const name = `per_key_color[${index}]`;
      // The last byte is the number of lights in the request.
      const slot = customSlot([...PER_KEY_COLOR, index, 1], version);
      const label = `Key Light ${index}`;
      return [index, { type: 'color', id: name, name, label, conditions: [], slot }];
    });
}
