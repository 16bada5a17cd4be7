// Keycodes in English for a terminal, where there is no tooltip to tell two of one name apart.
import {
  convertKeycode,
  decodeKeycode,
  describeKeycode,
  formatKeycode,
  KC_TRNS,
} from '../../keycodes';
import { isShortcut } from '../../keycodes/describe';
import { namesOf } from '../../keycodes/names';
import { type Numbering, perNumbering } from '../../keycodes/numbering';
import type { Names } from '../names';
import { keyName, type Wording } from './wording';

/** Arrows would be lost beside the arrow of a difference. */
const SPELLED_OUT = new Map([
  ['←', 'Left Arrow'],
  ['→', 'Right Arrow'],
  ['↑', 'Up Arrow'],
  ['↓', 'Down Arrow'],
]);

export function keyWords(value: number, wording: Wording): string {
  if (value === KC_TRNS) return 'transparent';
  const { description } = describeKeycode(value, wording.context);
  if ('text' in description) return description.text;
  const name = keyName(value, wording);
  return SPELLED_OUT.get(name) ?? name.replace(/^"(.+)"$/, '$1');
}

const sharedLabels = perNumbering((numbering) => {
  const labels = [...namesOf(numbering).byValue.values()].map(({ label }) => label);
  return new Set(labels.filter((label, at) => labels.indexOf(label) !== at));
});

/** Whether its legend stands for this keycode alone, as "Esc" does and "!" with either Shift does not. */
export function isToldByLegend(value: number, { context }: Wording): boolean {
  const { numbering } = context;
  const info = describeKeycode(value, context);
  const { legend, description } = info;
  const parts = decodeKeycode(value, numbering);
  if ('text' in description || legend.bottomLabel || isShortcut(info)) return false;
  if (parts.kind === 'modified') return String(parts.mods) === 'LSFT' && parts.key !== 0;
  return !sharedLabels(numbering).has(legend.label);
}

/** The words, with the code where other keycodes could have the same ones. */
export function exactKeyWords(value: number, wording: Wording): string {
  const [words, code] = [keyWords(value, wording), formatKeycode(value, wording.context.numbering)];
  return words === code || isToldByLegend(value, wording) ? words : `${words} [${code}]`;
}

/** Equal for keycodes of two numberings that do the same, if both are given the same `common`. */
export function keyIdentity(value: number, numbering: Numbering, common: Numbering): string {
  return String(convertKeycode(value, numbering, common) ?? `${numbering}/${value}`);
}

/** A layer as a heading names it. The number stays, since `get` and `--only` take it. */
export function layerWords(layer: number, names?: Names): string {
  const name = names?.layers[layer];
  if (name) return `${name} (layer ${layer})`;
  return layer === 0 ? 'Base' : `Layer ${layer}`;
}
