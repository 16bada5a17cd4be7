// Twins without serial numbers differ only in what they hold, and in how long they have had power.
import { isToldByKeys, type NameEntry, type Sighting } from './records';

/** A keyboard that has connected. */
export interface Arrival {
  readonly keys: string;
  readonly seen?: Sighting;
}

export interface Match {
  readonly entry: NameEntry;
  /** It has had power ever since the record was made, so it cannot be a twin that looks the same. */
  readonly isCertain: boolean;
}

const CLOCK_SLACK_MS = 1500;
/** The clocks of keyboards without a crystal are off by up to this share. */
const CLOCK_DRIFT = 0.01;

function hasStayedOn(then: Sighting | undefined, now: Sighting | undefined): boolean {
  if (!then || !now) return false;
  const [passedMs, ranMs] = [now.atMs - then.atMs, now.uptimeMs - then.uptimeMs];
  const isSameStart = Math.abs(passedMs - ranMs) <= CLOCK_SLACK_MS + CLOCK_DRIFT * passedMs;
  return isSameStart && now.uptimeMs >= passedMs * (1 - CLOCK_DRIFT);
}

/** The record that this keyboard must be, of those with its keys. `alike` are the arrivals with them. */
function matchOne(
  arrival: Arrival,
  alike: readonly Arrival[],
  entries: readonly NameEntry[],
): Match | undefined {
  const running = entries.filter(({ value }) => hasStayedOn(value.seen, arrival.seen));
  const rivals = alike.filter(({ seen }) =>
    running.some(({ value }) => hasStayedOn(value.seen, seen)),
  );
  const [only] = running;
  if (only && running.length === 1 && rivals.length === 1) return { entry: only, isCertain: true };

  // Twins that got power together are told apart by their paths, if none of those has changed.
  const atPathOf = ({ seen }: Arrival): NameEntry[] =>
    running.filter(({ value }) => value.seen?.path === seen?.path);
  const isUnmoved =
    running.length === rivals.length && rivals.every((rival) => atPathOf(rival).length === 1);
  const [unmoved] = atPathOf(arrival);
  return unmoved && isUnmoved ? { entry: unmoved, isCertain: true } : undefined;
}

/** For each arrival its record, or undefined where it has none or that would be a guess. */
export function matchRecords(
  arrivals: readonly Arrival[],
  free: readonly NameEntry[],
  all: readonly NameEntry[],
): (Match | undefined)[] {
  const alikeOf = ({ keys }: Arrival): Arrival[] => arrivals.filter((each) => each.keys === keys);
  const entriesOf = ({ keys }: Arrival): NameEntry[] =>
    free.filter(({ value }) => value.keys === keys);
  const certain = arrivals.map((each) => matchOne(each, alikeOf(each), entriesOf(each)));
  return arrivals.map((arrival, at) => {
    if (certain[at]) return certain[at];
    const rivals = alikeOf(arrival).filter((each) => !certain[arrivals.indexOf(each)]);
    const left = entriesOf(arrival).filter((each) => !certain.some((it) => it?.entry === each));
    const [entry] = left;
    if (!entry || left.length > 1 || rivals.length > 1) return undefined;
    return !entry.value.name || isToldByKeys(entry, all) ? { entry, isCertain: false } : undefined;
  });
}
