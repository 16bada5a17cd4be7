import type { Numbering } from '../numbering';

/**
 * Named keys by palette group. The names and numbers are facts of the QMK firmware
 * (https://qmk.fm), with thanks to its contributors. Each line is one key:
 *
 *     9:5C00 11:7C00 QK_BOOT RESET* | Boot | boot
 *
 * - `11:7C00` is the key's number from numbering 11 on, and `13:-` says that it is gone from 13 on.
 *   Numbers count up by one a line until the group ends or a line gives others.
 * - The first name is QMK's short one; the rest are aliases. A star marks the name that VIA reads
 *   to this number: always (`*`), from numbering 11 on (`*11+`), or under 11 alone (`*11`).
 * - Then come the keycap's label and the description: a locale key under `key`, and the text for
 *   its `{{name}}`, if any. A key without a description gets its group's, under `family`.
 */
export type Table = Readonly<Record<string, string>>;

export interface NamedKey {
  readonly group: string;
  /** Undefined when the numbering lacks the key. */
  readonly value: number | undefined;
  readonly name: string;
  readonly names: readonly string[];
  readonly viaName: string | undefined;
  readonly label: string;
  readonly description: { readonly key: string; readonly params?: { readonly name: string } };
}

/** The lines for `first` to `last`. */
export function lines(first: number, last: number, line: (n: number) => string): string {
  return Array.from({ length: last - first + 1 }, (_, index) => line(first + index)).join('\n');
}

export function readTable(table: Table, numbering: Numbering): NamedKey[] {
  return Object.entries(table).flatMap(([group, text]) => readGroup(group, text, numbering));
}

function readGroup(group: string, text: string, numbering: Numbering): NamedKey[] {
  const keys: NamedKey[] = [];
  let governingSince = 0;
  let next = NaN;
  for (const line of text.split('\n')) {
    const [head = '', label = '', description] = line.split('|').map((cell) => cell.trim());
    if (!head) continue;
    const names: string[] = [];
    let viaName: string | undefined;
    for (const word of head.split(/ +/)) {
      const [since, hex] = word.split(':');
      if (hex === undefined) {
        const [name = '', viaScope] = word.split('*');
        names.push(name);
        if (viaScope !== undefined && isInScope(viaScope, numbering)) viaName = name;
      } else if (Number(since) <= numbering && Number(since) >= governingSince) {
        governingSince = Number(since);
        next = parseInt(hex, 16);
      }
    }
    keys.push({
      group,
      value: Number.isNaN(next) ? undefined : next++,
      name: names[0] ?? '',
      names,
      viaName,
      label,
      description: description ? readDescription(description) : familyDescription(group, names),
    });
  }
  return keys;
}

function isInScope(scope: string, numbering: Numbering): boolean {
  if (scope.endsWith('+')) return numbering >= parseInt(scope);
  return scope === '' || numbering === Number(scope);
}

function readDescription(cell: string): NamedKey['description'] {
  const [key, ...words] = cell.split(' ');
  return { key: `key.${key}`, ...(words.length > 0 && { params: { name: words.join(' ') } }) };
}

/** The longest name spells out what the key does. */
function familyDescription(group: string, names: readonly string[]): NamedKey['description'] {
  const name = names.reduce((longest, each) => (each.length > longest.length ? each : longest));
  return { key: `family.${group}`, params: { name } };
}
