import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { CHECKS, kiosk } from './checks';
import { keyboardOf } from './keyboards';
import { openDaemon, openPage, type Place } from './places';
import { type FeatureName, type Row, ROWS } from './table';
import { type Check, Visit } from './visit';

const FAULTS = ['unexpected', 'snapshot-failed', 'loading-failed', 'change-cut-off'];

/** Silent firmware goes first, so that the others are at work during its waits. */
const KEYBOARDS_AT_ONCE = 4;

const isSlow = ({ firmware }: Row): boolean =>
  Object.values(firmware.quirks?.requests ?? {}).some((each) => /silent|unanswered/.test(each));

interface Venue {
  readonly name: string;
  readonly checks: Partial<Record<FeatureName, Check>>;
  open(keyboards: VirtualKeyboard[]): Promise<Place>;
}

export const VENUES: Venue[] = [
  { name: 'the daemon', checks: CHECKS, open: openDaemon },
  { name: 'the page', checks: CHECKS, open: openPage },
  { name: 'a kiosk', checks: { kiosk }, open: (keyboards) => openDaemon(keyboards, true) },
];

export interface Results {
  readonly outcomes: Map<Row, Record<string, string>>;
  readonly logged: string[];
}

/** Uses every feature on every keyboard. */
export async function run({ name, checks, open }: Venue): Promise<Results> {
  // WebHID shows no serial number.
  const keyboards = ROWS.map((row) => keyboardOf(row, name !== 'the page'));
  const place = await open(keyboards);
  const outcomes = new Map(ROWS.map((row) => [row, {} as Record<string, string>]));
  try {
    const visits = ROWS.map((row, at) => new Visit(place, row, keyboards[at]!, !checks.kiosk));
    const waiting = visits.sort(
      (one, other) => Number(isSlow(other.row)) - Number(isSlow(one.row)),
    );
    async function visitInTurn(): Promise<void> {
      for (let visit; (visit = waiting.shift());) {
        await visit.plug();
        for (const [feature, check] of Object.entries(checks)) {
          const outcome = await visit.outcomeOf(check);
          outcomes.get(visit.row)![feature] = outcome;
          if (outcome === 'hangs') break;
        }
        await visit.unplug();
      }
    }
    await Promise.all(Array.from({ length: KEYBOARDS_AT_ONCE }, visitInTurn));
    const faults = place.client.state.errors.filter(({ problem }) => FAULTS.includes(problem.code));
    const harmful = keyboards.flatMap(({ keychron }) => keychron?.forbidden ?? []);
    const logged = faults.map(
      ({ device, problem }) => `${device?.productName}: ${problem.message}`,
    );
    return { outcomes, logged: [...logged, ...harmful.map((request) => `Sent ${request}`)] };
  } finally {
    await place.stop();
  }
}
