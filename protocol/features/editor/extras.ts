// What a file has beside its layout, such as a keymap's `config` or the settings that a maker added to
// Vial's. It goes back in when the file is saved in its own format.
import * as z from 'zod/mini';
import { isRecord } from '../../formats/file-kind';
import { SAVE_FORMATS, type SaveFormat } from '../../formats/layout-file/schema';
import { asAscii } from '../../formats/layout-file/vil';
import type { QmkAction } from '../../formats/qmk/keymap';
import { hostLayoutOf } from '../../host-layouts/layout';
import { QMK_SETTINGS } from '../../layout/qmk-settings';
import { actionsForHost } from '../../layout/qmk/macros';
import { MAX_MACROS } from '../../layout/qmk/to-qmk';
import { padMacros, restoreUnread, unreadEntry } from './unread';

type Members = Readonly<Record<string, unknown>>;

export const extrasSchema = z.object({
  format: z.enum(SAVE_FORMATS),
  members: z.record(z.string(), z.unknown()),
  makerSettings: z.record(z.string(), z.unknown()),
  unread: z.optional(z.array(unreadEntry)),
});

export type Extras = Readonly<z.output<typeof extrasSchema>>;

/** The members that hold the layout itself. Macros are among them, so none is stored in `members`. */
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

/** Only Keywright's own names get here, and each begins a line with two spaces. */
const replaceMember = (text: string, name: string, member: string): string =>
  text.replace(new RegExp(`(?<=\\n  )"${name}":[^]*?(?=,\\n  "|\\n\\})`), () => member);

function addMembers(text: string, members: readonly string[]): string {
  if (members.length === 0) return text;
  const added = members.map((member) => `,\n  ${member}`).join('');
  return `${text.trimEnd().slice(0, -1).trimEnd()}${added}\n}\n`;
}

/** A keymap that keeps its `host_language` needs its macros' text spelled for that layout again. */
function withOwnEntries(text: string, { format, members, unread = [] }: Extras): string {
  const own = JSON.parse(text) as Record<string, unknown>;
  const language = format === 'qmk' ? members.host_language : undefined;
  const host = typeof language === 'string' && hostLayoutOf(language.trim().toLowerCase());
  const names = Object.keys(own);
  const changed: string[] = [];
  if (host && Array.isArray(own.macros)) {
    own.macros = (own.macros as QmkAction[][]).map((actions) => actionsForHost(actions, host));
    changed.push('macros');
  }
  const slots = unread.flatMap(({ isMacro, path }) => (isMacro ? Number(path[1] ?? -1) : []));
  if (format === 'qmk') padMacros(own, Math.min(Math.max(-1, ...slots) + 1, MAX_MACROS));
  return [...new Set([...changed, ...restoreUnread(own, unread)])].reduce((result, name) => {
    const value = JSON.stringify(own[name], undefined, 2).replaceAll('\n', '\n  ');
    const member = `"${name}": ${format === 'vil' ? asAscii(value) : value}`;
    return names.includes(name)
      ? replaceMember(result, name, member)
      : addMembers(result, [member]);
  }, text);
}

/** It works on the text, which parsing would rob of its rows and of the last digits of a uid. */
export function withExtras(text: string, extras: Extras): string {
  const { members, makerSettings } = extras;
  const own = JSON.parse(text) as Members;
  const absent = { ...without(members, Object.keys(own)) };
  let result = withOwnEntries(text, extras);
  for (const [name, value] of Object.entries(own).filter(([each]) =>
    Object.hasOwn(members, each),
  )) {
    const [theirs = ''] = printed({ [name]: laidOver(value, members[name]) });
    result = replaceMember(result, name, theirs);
  }
  const settings = printed(makerSettings).join(', ');
  if (settings && own.settings === undefined) absent.settings = makerSettings;
  else if (settings) {
    const opening = /"settings":\s*\{(?=(\s*\})?)/;
    result = result.replace(opening, (start, end) => start + settings + (end ? '' : ', '));
  }
  return addMembers(result, printed(absent));
}
