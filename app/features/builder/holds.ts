import { decodeKeycode, isBlank, type Numbering } from '../../../protocol/keycodes';
import { BLANK, type Fields, fieldsOf } from './fields';

const LAST_BASIC = 0xff;

/** What a tap of this key sends, or undefined if the key has no room for a hold beside that. */
export function tapOf(value: number | undefined, numbering: Numbering): number | undefined {
  if (value === undefined || isBlank(value)) return undefined;
  if (value <= LAST_BASIC) return value;
  const parts = decodeKeycode(value, numbering);
  return parts.kind === 'mod-tap' || parts.kind === 'layer-tap' ? parts.key : undefined;
}

/** The hold that all of the keys have, or none if they differ. */
export function sharedHold(values: readonly (number | undefined)[], numbering: Numbering): Fields {
  const holds = values.map((value) =>
    tapOf(value, numbering) === undefined ? BLANK : { ...fieldsOf(value, numbering), key: null },
  );
  const isShared = new Set(holds.map((hold) => JSON.stringify(hold))).size === 1;
  return (isShared && holds[0]) || BLANK;
}
