import type { KeyboardIdentity } from '../../../protocol/contract/state';
import type { FinishedTest } from '../../../protocol/features/kiosk/finished-test';
import { type KeyTest, NO_TEST } from '../tester/key-test';

/** One visitor's test. */
export interface Visit {
  readonly kind: 'testing';
  readonly uuid: string;
  readonly time: string;
  /** The keyboard that the test is meant for. The keys may still come from another. */
  readonly guest?: KeyboardIdentity;
  /**
   * Set while it is known where key events come from: from the guest, or without one, from no
   * visitor's keyboard that the station lists. It has the ids that were plugged in at the time.
   */
  readonly knownAmong?: readonly string[];
  /** The guest has stopped answering. */
  readonly isSilent?: boolean;
  readonly test: KeyTest;
}

export type Screen =
  | { readonly kind: 'idle' | 'staff'; readonly guest?: undefined }
  | Visit
  | { readonly kind: 'outcome'; readonly guest?: KeyboardIdentity; readonly report: FinishedTest };

export interface Turns {
  readonly screen: Screen;
  /** The keyboards that are plugged in and have not had their turn, in the order of their arrival. */
  readonly waitingIds?: readonly string[];
  /** Everything that was plugged in at the last look. Absent before the first. */
  readonly pluggedIds?: readonly string[];
}

export interface Counter {
  readonly plugged: readonly KeyboardIdentity[];
  /** Those of them that are not the station's own. */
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

/** A touch or a key does not say whose keyboard it is for. One that lies there may be forgotten. */
export const startedByHand = (counter?: Counter, guest?: KeyboardIdentity): Visit =>
  newVisit(guest, counter?.guests.length === 0 ? idsOf(counter.plugged) : undefined);

/** Before a picture is chosen, a test without a keyboard has nothing to lose. */
const isFree = (screen: Screen): boolean =>
  screen.kind === 'idle' ||
  (screen.kind === 'testing' && !screen.guest && screen.test.board.keys.length === 0);

/** Queues the keyboards that have arrived, and gives a free screen to the first in line. */
export function nextTurn(turns: Turns, { plugged, guests }: Counter): Turns {
  const pluggedIds = idsOf(plugged);
  const arrivals = pluggedIds.filter((id) => !turns.pluggedIds?.includes(id));
  const [first, ...others] = [...(turns.waitingIds ?? []), ...arrivals].flatMap(
    (id) => guests.find((guest) => guest.id === id && id !== turns.screen.guest?.id) ?? [],
  );
  const { kind, guest } = turns.screen;
  const isCollected = kind === 'outcome' && guest && !pluggedIds.includes(guest.id);
  const screen: Screen = isCollected ? { kind: 'idle' } : turns.screen;
  if (!first || !isFree(screen)) {
    return { screen, pluggedIds, waitingIds: idsOf(first ? [first, ...others] : []) };
  }
  // Key events can be taken for its own only if it was seen to arrive, and is the only keyboard.
  const isKnown = turns.pluggedIds !== undefined && plugged.length === 1;
  const visit = newVisit(first, isKnown ? pluggedIds : undefined);
  return { screen: visit, pluggedIds, waitingIds: idsOf(others) };
}

/** A key was pressed. If a keyboard has come since the source was known, it may be that one's. */
export function afterKeyEvent(visit: Visit, plugged: readonly KeyboardIdentity[]): Visit {
  const { knownAmong } = visit;
  const hasNewcomer = knownAmong && plugged.some(({ id }) => !knownAmong.includes(id));
  return hasNewcomer ? { ...visit, knownAmong: undefined } : visit;
}

/** The visitor says which keyboard they test. Another than the guest needs a picture of its own. */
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
