import type { KeyboardIdentity } from '../../../protocol/contract/state';
import type { FinishedTest } from '../../../protocol/features/kiosk/finished-test';
import { type KeyTest, NO_TEST } from '../tester/key-test';

/** One visitor's test. */
export interface Visit {
  readonly kind: 'testing';
  readonly uuid: string;
  readonly time: string;
  /**
   * The visitor's keyboard that the test is meant for. Key events may still come from another
   * keyboard.
   */
  readonly guest?: KeyboardIdentity;
  /**
   * It is set while the source of key events is known: they come from `guest` or, without one, from
   * a keyboard that the station does not list. It holds the ids that were plugged in at that time,
   * so that a later arrival can be noticed.
   */
  readonly knownAmong?: readonly string[];
  /** The visitor's keyboard has stopped answering. */
  readonly isSilent?: boolean;
  readonly test: KeyTest;
}

/** What the kiosk shows. An `outcome` is the report of a finished test. */
export type Screen =
  | { readonly kind: 'idle' | 'staff'; readonly guest?: undefined }
  | Visit
  | { readonly kind: 'outcome'; readonly guest?: KeyboardIdentity; readonly report: FinishedTest };

export interface Turns {
  readonly screen: Screen;
  /** The keyboards that are plugged in and have not had their turn, in the order of their arrival. */
  readonly waitingIds?: readonly string[];
  /**
   * The keyboards that were plugged in at the last update. It is absent before the first update.
   */
  readonly pluggedIds?: readonly string[];
}

export interface StationKeyboards {
  readonly plugged: readonly KeyboardIdentity[];
  /** The visitors' keyboards: all that are plugged in, except the station's own. */
  readonly guests: readonly KeyboardIdentity[];
}

export const idsOf = (keyboards: readonly KeyboardIdentity[]): string[] =>
  keyboards.map(({ id }) => id);

/** Drops the rest of a keyboard's state, such as its keymap. */
export function identityOf(keyboard: KeyboardIdentity): KeyboardIdentity {
  const { id, name, vendorId, productId, serialNumber, isVirtual } = keyboard;
  return { id, name, vendorId, productId, serialNumber, isVirtual };
}

function newVisit(guest?: KeyboardIdentity, knownAmong?: readonly string[]): Visit {
  const [uuid, time] = [crypto.randomUUID(), new Date().toISOString()];
  return {
    kind: 'testing',
    uuid,
    time,
    guest: guest && identityOf(guest),
    knownAmong,
    test: NO_TEST,
  };
}

/**
 * Starts a visit from a touch or a key press. Neither says which keyboard is meant, since one that
 * is plugged in may have been left behind by an earlier visitor.
 */
export const startedByHand = (devices?: StationKeyboards, guest?: KeyboardIdentity): Visit =>
  newVisit(guest, devices?.guests.length === 0 ? idsOf(devices.plugged) : undefined);

/**
 * Whether the next keyboard may take over the screen. A test with no keyboard and no picture yet
 * has no results to lose.
 */
const isFree = (screen: Screen): boolean =>
  screen.kind === 'idle' ||
  (screen.kind === 'testing' && !screen.guest && screen.test.board.keys.length === 0);

/** Queues the keyboards that have arrived, and gives a free screen to the first in line. */
export function nextTurn(turns: Turns, { plugged, guests }: StationKeyboards): Turns {
  const pluggedIds = idsOf(plugged);
  const arrivals = pluggedIds.filter((id) => !turns.pluggedIds?.includes(id));
  const [first, ...others] = [...(turns.waitingIds ?? []), ...arrivals].flatMap(
    (id) => guests.find((guest) => guest.id === id && id !== turns.screen.guest?.id) ?? [],
  );
  const { kind, guest } = turns.screen;
  const wasTakenAway = kind === 'outcome' && guest && !pluggedIds.includes(guest.id);
  const screen: Screen = wasTakenAway ? { kind: 'idle' } : turns.screen;
  if (!first || !isFree(screen)) {
    return { screen, pluggedIds, waitingIds: idsOf(first ? [first, ...others] : []) };
  }
  // Key events are credited to this keyboard only if it was seen being plugged in and there is no
  // other.
  const isKnown = turns.pluggedIds !== undefined && plugged.length === 1;
  const visit = newVisit(first, isKnown ? pluggedIds : undefined);
  return { screen: visit, pluggedIds, waitingIds: idsOf(others) };
}

/**
 * Handles a key press. If another keyboard was plugged in since the source of key events was
 * settled, the press may be from that one, so the source is unknown again.
 */
export function afterKeyEvent(visit: Visit, plugged: readonly KeyboardIdentity[]): Visit {
  const { knownAmong } = visit;
  const hasNewcomer = knownAmong && plugged.some(({ id }) => !knownAmong.includes(id));
  return hasNewcomer ? { ...visit, knownAmong: undefined } : visit;
}

/**
 * Takes the visitor's answer to which keyboard they test. For one that is not listed, the listed
 * keyboard's picture is dropped, and a size has to be chosen.
 */
export function withAnswer(
  visit: Visit,
  plugged: readonly KeyboardIdentity[],
  keyboard?: KeyboardIdentity,
): Visit {
  const { test } = visit;
  return {
    ...visit,
    guest: keyboard && identityOf(keyboard),
    knownAmong: idsOf(plugged),
    isSilent: keyboard && visit.isSilent,
    test: !keyboard && test.board.isWired ? { ...test, board: NO_TEST.board } : test,
  };
}
