// Firmware that carries its definition is the authority on its matrix and its features. Many such
// keyboards share USB ids, so the ids alone do not say that a user's draft is meant for one.
import { allKeys, isWired } from '../definitions/layout';
import type { Definition, VersionedDefinition } from '../definitions/types';
import { withTurnKeys } from '../definitions/vial/turn-keys';
import { namesAgree } from '../product-name';

/** With another matrix, every key would be read from and written to the wrong place. */
export const hasSameMatrix = (
  { matrix: one }: Definition,
  { matrix: other }: Definition,
): boolean => one.rows === other.rows && one.cols === other.cols;

function switchesOf({ layouts, matrix }: Definition): string {
  const wired = allKeys(layouts).filter((key) => isWired(key, matrix));
  return String([...new Set(wired.map(({ row, col }) => row * matrix.cols + col))].sort());
}

/** A `vial.json` that was read by VIA's rules has switches where its encoders are drawn. */
function isMisreadCopy(draft: Definition, own: Definition): boolean {
  const turns = allKeys(own.layouts).filter(({ ei }) => ei !== undefined);
  const switches = allKeys(draft.layouts).filter(({ ei, d }) => ei === undefined && !d);
  const isSwitch = ({ x, y, ei, clockwise }: (typeof turns)[number]): boolean =>
    switches.some(
      (key) => key.row === ei && key.col === Number(clockwise) && key.x === x && key.y === y,
    );
  return !draft.vial && turns.some(isSwitch);
}

/** Whether a definition with the keyboard's ids is for this keyboard, though nobody has said so. */
export function isMeantFor(other: Definition, own: Definition, productName: string): boolean {
  if (!hasSameMatrix(other, own) || isMisreadCopy(other, own)) return false;
  const isNamesake = [own.name, productName].some((name) => namesAgree(other.name, name));
  return isNamesake || switchesOf(other) === switchesOf(own);
}

function encodersOf({ layouts }: Definition): number[] {
  return [...new Set(allKeys(layouts).flatMap(({ ei, d }) => (d ? [] : (ei ?? []))))];
}

/** The other's name and picture, with all that the firmware has and a VIA definition cannot say. */
export function withOwnFeatures<Other extends VersionedDefinition>(
  other: Other,
  own: VersionedDefinition,
): Other {
  if (other.definition.vial) return other;
  const { menus, keycodes, firmwareVersion, ...drawn } = other.definition;
  const { lighting, customKeycodes, vial } = own.definition;
  const shown = encodersOf(drawn);
  const missing = encodersOf(own.definition).filter((encoder) => !shown.includes(encoder));
  const definition = {
    ...drawn,
    lighting: lighting === 'none' ? (drawn.lighting ?? lighting) : lighting,
    customKeycodes: drawn.customKeycodes ?? customKeycodes,
    vial,
    layouts: withTurnKeys(drawn.layouts, missing),
  };
  return { ...other, version: own.version, sourceVersion: other.version, definition };
}
