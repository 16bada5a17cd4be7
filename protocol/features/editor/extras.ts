// What a file has beside its layout, such as a keymap's `config` or the settings that a maker added to
// Vial's. It goes back in when the file is saved in its own format.
import * as z from 'zod/mini';
import { isRecord } from '../../formats/file-kind';
import { SAVE_FORMATS, type SaveFormat } from '../../formats/layout-file/schema';
import { QMK_SETTINGS } from '../../layout/qmk-settings';

type Members = Readonly<Record<string, unknown>>;

export const extrasSchema = z.object({
  format: z.enum(SAVE_FORMATS),
  members: z.record(z.string(), z.unknown()),
  makerSettings: z.record(z.string(), z.unknown()),
});

export type Extras = Readonly<z.output<typeof extrasSchema>>;

/** The members that hold the layout itself. Macros are among them, so none is stored as an extra. */
const OF_LAYOUT: Record<SaveFormat, readonly string[]> = {
  keywright: ['name', 'vendorProductId', 'macros', 'layers', 'encoders', 'actuation', 'keywright'],
  vil: [
    ...['version', 'uid', 'layout', 'encoder_layout', 'layout_options', 'macro', 'settings'],
    ...['vial_protocol', 'via_protocol', 'tap_dance', 'combo', 'key_override', 'alt_repeat_key'],
  ],
  qmk: ['version', 'keyboard', 'layout', 'layers', 'encoders', 'macros'],
};

const without = (record: unknown, names: readonly string[]): Members =>
  Object.fromEntries(
    Object.entries(isRecord(record) ? record : {}).filter(([name]) => !names.includes(name)),
  );

export function extrasOf(format: SaveFormat, file: unknown): Extras {
  const known = Object.values(QMK_SETTINGS).map(({ id }) => String(id));
  const settings = format === 'vil' && isRecord(file) ? file.settings : undefined;
  return {
    format,
    members: without(file, OF_LAYOUT[format]),
    makerSettings: without(settings, known),
  };
}

const printed = (members: Members): string[] =>
  Object.entries(members).map(
    ([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );

function laidOver(ours: unknown, theirs: unknown): unknown {
  if (!isRecord(ours) || !isRecord(theirs)) return theirs;
  const members = Object.entries(theirs).map(([name, value]) => [
    name,
    laidOver(ours[name], value),
  ]);
  return { ...ours, ...Object.fromEntries(members) };
}

/** It works on the text, which parsing would rob of its rows and of the last digits of a uid. */
export function withExtras(text: string, { members, makerSettings }: Extras): string {
  const own = JSON.parse(text) as Members;
  const absent = { ...without(members, Object.keys(own)) };
  let result = text;
  for (const [name, value] of Object.entries(own).filter(([each]) =>
    Object.hasOwn(members, each),
  )) {
    const [theirs = ''] = printed({ [name]: laidOver(value, members[name]) });
    // Only Keywright's own names get here, and each begins a line with two spaces.
    const member = new RegExp(`(?<=\\n  )"${name}":[^]*?(?=,\\n  "|\\n\\})`);
    result = result.replace(member, () => theirs);
  }
  const settings = printed(makerSettings).join(', ');
  if (settings && own.settings === undefined) absent.settings = makerSettings;
  else if (settings) {
    const opening = /"settings":\s*\{(?=(\s*\})?)/;
    result = result.replace(opening, (start, end) => start + settings + (end ? '' : ', '));
  }
  const added = printed(absent).map((member) => `,\n  ${member}`);
  if (added.length === 0) return result;
  return `${result.trimEnd().slice(0, -1).trimEnd()}${added.join('')}\n}\n`;
}
