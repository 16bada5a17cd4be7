import { isRecord } from '../../formats/file-kind';
import { type Path, quote } from '../findings';
import type { DefinitionVersion } from '../types';
import { BUILT_IN_MENUS } from './built-in';
import { readControl } from './read-control';
import { type Expression, FIRMWARE_VERSION, namesIn, parseShowIf } from './show-if';
import type { Control, Fault, Menu, Section } from './types';

type Fields = Readonly<Record<string, unknown>>;
type Conditions = readonly Expression[];
type Group = Fields & { readonly content: readonly unknown[] };

export interface MenuSource {
  /** A menu as a definition has it, or the name of a built-in one. */
  readonly source: unknown;
  readonly path: Path;
}

const CLOCK_LABEL = /^\s*date\s*((and|&)\s*)?time\s*$/i;
const CONTROL_EXAMPLE = '{"label": "Beep", "type": "toggle", "content": ["id_beep", 0, 1]}';

const isGroup = (item: unknown): item is Group =>
  isRecord(item) &&
  item.type === undefined &&
  Array.isArray(item.content) &&
  typeof item.content[0] !== 'string';

const labelOf = ({ label }: Fields): string | undefined =>
  typeof label === 'string' && label.trim() !== '' ? label : undefined;

/**
 * This never throws. An item that cannot be used is left out, and listed among its menu's faults.
 */
export function readMenus(sources: readonly MenuSource[], version: DefinitionVersion): Menu[] {
  const reader = new MenuReader(version);
  const menus = sources.flatMap(({ source, path }, index) => {
    const menu = typeof source === 'string' ? BUILT_IN_MENUS.get(source) : source;
    return isGroup(menu) ? [reader.menu(menu, path, `menu-${index}`)] : [];
  });
  reader.checkReferences();
  return menus;
}

class MenuReader {
  readonly #uses = new Map<string, number>();
  readonly #ranges = new Set<string>();
  /** A rule may name a control that comes after it, so names are checked last. */
  readonly #checks: (() => void)[] = [];
  #faults: Fault[] = [];

  constructor(private readonly version: DefinitionVersion) {}

  menu(menu: Group, path: Path, id: string): Menu {
    const faults: Fault[] = (this.#faults = []);
    const label = labelOf(menu) ?? 'Settings';
    const conditions = this.#conditions(menu, path, []);
    const sections = this.#sections(menu, path, conditions);
    if (CLOCK_LABEL.test(label) && !sections.some(({ hasClock }) => hasClock)) {
      sections[0] = { label, conditions, controls: [], ...sections[0], hasClock: true };
    }
    return { id, label, kind: 'menu', conditions, sections, faults };
  }

  checkReferences(): void {
    for (const check of this.#checks) check();
  }

  /** Controls that stand outside any submenu get one of their own. */
  #sections(parent: Group, parentPath: Path, outer: Conditions): Section[] {
    const loose: Control[] = [];
    const sections = parent.content.flatMap((item, index): Section[] => {
      const path = [...parentPath, 'content', index];
      if (!isGroup(item)) {
        loose.push(...this.#controls(item, path, outer));
        return [];
      }
      const conditions = this.#conditions(item, path, outer);
      const label = labelOf(item);
      if (label === undefined) return this.#sections(item, path, conditions);
      const controls = this.#children(item, path, conditions);
      return [{ label, conditions, controls, hasClock: CLOCK_LABEL.test(label) }];
    });
    if (loose.length === 0) return sections;
    return [{ label: 'General', conditions: outer, controls: loose, hasClock: false }, ...sections];
  }

  #children({ content }: Group, path: Path, outer: Conditions): Control[] {
    return content.flatMap((item, at) => this.#controls(item, [...path, 'content', at], outer));
  }

  #controls(item: unknown, path: Path, outer: Conditions): Control[] {
    if (!isRecord(item)) {
      this.#faults.push({ code: 'bad-control', path, params: { example: CONTROL_EXAMPLE } });
      return [];
    }
    const conditions = this.#conditions(item, path, outer);
    if (isGroup(item)) return this.#children(item, path, conditions);
    const control = readControl(item, this.version, (code, field, params) =>
      this.#faults.push({ code, path: [...path, field], params }),
    );
    if (!control) return [];
    const { name } = control;
    const use = (this.#uses.get(name) ?? 0) + 1;
    this.#uses.set(name, use);
    if (control.type === 'range') {
      this.#ranges.add(name);
      for (const { reference } of control.constraints) {
        this.#expect(this.#ranges, reference, [...path, 'constraints']);
      }
    }
    return [{ ...control, id: use === 1 ? name : `${name}#${use}`, conditions }];
  }

  #conditions({ showIf }: Fields, parentPath: Path, outer: Conditions): Conditions {
    if (showIf === undefined || showIf === '') return outer;
    const path = [...parentPath, 'showIf'];
    const parsed = typeof showIf === 'string' ? parseShowIf(showIf) : { column: 1 };
    if ('column' in parsed) {
      const params = { rule: quote(showIf), column: String(parsed.column) };
      this.#faults.push({ code: 'bad-show-if', path, params });
      return outer;
    }
    for (const name of new Set(namesIn(parsed.expression))) {
      if (name !== FIRMWARE_VERSION) this.#expect(this.#uses, name, path);
    }
    return [...outer, parsed.expression];
  }

  #expect(known: { has(name: string): boolean }, name: string, path: Path): void {
    const faults = this.#faults;
    this.#checks.push(() => {
      if (known.has(name)) return;
      faults.push({ code: 'unknown-reference', path, params: { name: quote(name) } });
    });
  }
}
