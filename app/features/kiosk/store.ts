import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { FinishedTest } from '../../../protocol/features/kiosk/finished-test';
import { stoppedTest } from '../tester/key-test';
import type { Screen, Turns, Visit } from './turns';

interface KioskState extends Turns {
  /** Tests that the daemon has yet to store, by their uuid. */
  readonly outbox: Readonly<Record<string, FinishedTest>>;
}

const stored = (screen: Screen): Screen =>
  screen.kind === 'testing' ? { ...screen, test: stoppedTest(screen.test) } : screen;

/** Kept in the tab, so that a reload loses neither a test, a report nor anybody's turn. */
export const useKiosk = create<KioskState>()(
  persist((): KioskState => ({ screen: { kind: 'idle' }, outbox: {} }), {
    name: 'keywright-kiosk',
    storage: createJSONStorage(() => sessionStorage),
    partialize: (state) => ({ ...state, screen: stored(state.screen) }),
  }),
);

export const show = (screen: Screen): void => void useKiosk.setState({ screen });

/** Does nothing once that visit is over. */
export function changeVisit(uuid: string, change: (visit: Visit) => Visit): void {
  const { screen } = useKiosk.getState();
  if (screen.kind !== 'testing' || screen.uuid !== uuid) return;
  const next = change(screen);
  if (next !== screen) show(next);
}
