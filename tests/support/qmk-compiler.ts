// What `qmk compile` asks of a keymap.json, written down from QMK's rules. It shares no code with
// the exporter, and takes its names from QMK's own headers.
import { readFileSync } from 'node:fs';
import { sharedPath } from './shared-data';

let names: Map<string, number> | undefined;

function compilingNames() {
  const rows = readFileSync(sharedPath('keycodes/names.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1);
  return new Map(
    rows
      .map((row) => row.split(','))
      .filter(([name, ...cells]) => cells[4] && !name!.startsWith('PLV_'))
      .map(([name, ...cells]) => [name!, Number(cells[4])]),
  );
}

const MODS = { LCTL: 1, LSFT: 2, LALT: 4, LGUI: 8, RCTL: 17, RSFT: 18, RALT: 20, RGUI: 24 };
const WRAPPERS = { ...MODS, C: 1, S: 2, A: 4, G: 8, HYPR: 15 };
const STARTS = {
  ...{ TO: 0x5200, MO: 0x5220, DF: 0x5240, TG: 0x5260, OSL: 0x5280, OSM: 0x52a0, TT: 0x52c0 },
  ...{ PDF: 0x52e0, SH_T: 0x5600, TD: 0x5700 },
};

function applied(form: string, [a = NaN, b = NaN]: number[]) {
  if (form === 'MT') return 0x2000 + (a << 8) + b;
  if (form === 'LT') return 0x4000 + (a << 8) + b;
  if (form === 'LM') return 0x5000 + (a << 5) + b;
  if (form in WRAPPERS) return (WRAPPERS[form as 'C'] << 8) | a;
  if (form in STARTS) return STARTS[form as 'TO'] + a;
  throw new Error(`${form}() does not compile`);
}

/** The number that the compiler makes of a key. It throws where the compiler would fail. */
export function compileKey(text: string): number {
  const word = (name: string) => {
    const value = /^(\d+|0x[\dA-F]+)$/.test(name)
      ? Number(name)
      : (MODS[/^MOD_(\w+)$/.exec(name)?.[1] as 'LCTL'] ?? (names ??= compilingNames()).get(name));
    if (value === undefined) throw new Error(`${name} does not compile`);
    return value;
  };
  const value = (terms: string) =>
    terms.split('|').reduce((all, each) => all | word(each.trim()), 0);
  const inner = text.replace(/(\w+)\(([^()]*)\)/, (_, form, args) =>
    String(applied(form, args.split(',').map(value))),
  );
  return inner === text ? value(text) : compileKey(inner);
}

const MOUSE = /^MS_(UP|DOWN|LEFT|RIGHT|BTN[1-8]|WH_(UP|DOWN|LEFT|RIGHT)|ACCEL[0-2])$/;

function checkMacro(macro: any[]) {
  if (macro.every((step) => step === '')) throw new Error('A macro is empty');
  // Texts that follow each other become one string.
  const texts = macro.map((step) => (typeof step === 'string' ? step : '\0')).join('');
  for (const text of texts.split('\0')) {
    if (/"$|\?\?[=/'()!<>-]|[^ -~\n\t]/.test(text)) throw new Error(`${text} breaks a C string`);
  }
  for (const { action, keycodes, duration } of macro.filter((step) => typeof step !== 'string')) {
    if (action === 'delay' && Number.isInteger(duration)) continue;
    if (!['tap', 'down', 'up'].includes(action) || !keycodes.length) throw new Error(action);
    for (const name of keycodes) {
      const isBasic = MOUSE.test(name) || compileKey(`KC_${name}`) <= 0xff;
      if (!isBasic || ['MCTL', 'LPAD'].includes(name)) throw new Error(`${name} in a macro`);
    }
  }
}

/** The keymap's layers and encoders as numbers. `keyboards` is the member of an info.json. */
export function compileKeymap(text: string, keyboards: Record<string, any>) {
  const { keyboard, layout, keymap, layers, encoders, macros = [], config = {} } = JSON.parse(text);
  const info = keyboards[keyboard];
  const { length } = info.layouts[layout].layout;
  const most = config.features?.via ? Math.min(config.dynamic_keymap?.layer_count ?? 4, 16) : 16;
  if (!/^\w+$/.test(keymap)) throw new Error('The name becomes part of file names');
  if (layers.length > most) throw new Error('Too many layers');
  if (layers.some((keys: string[]) => keys.length !== length)) throw new Error('A wrong length');
  if (macros.length > 32) throw new Error('Too many macros');
  macros.forEach(checkMacro);
  if (Boolean(encoders) !== Boolean(config.features?.encoder_map)) throw new Error('encoder_map');
  if (encoders && encoders.length !== layers.length) throw new Error('Too few encoder layers');
  return {
    layers: layers.map((keys: string[]) => keys.map(compileKey)) as number[][],
    encoders: encoders?.map((turns: any[]) =>
      turns.map(({ ccw, cw }) => [compileKey(ccw), compileKey(cw)]),
    ) as number[][][] | undefined,
  };
}
