import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { stoppedTest, type KeyTest, NO_TEST } from './key-test';

/** The id of the test that uses only key events. Every other test has its keyboard's id. */
export const ANY_KEYBOARD = '';

interface Tests {
  readonly tests: Readonly<Record<string, KeyTest>>;
  readonly resets: number;
}

/** The Key Tester's tests, which last until Reset or until the tab is closed. */
export const useTests = create<Tests>()(
  persist((): Tests => ({ tests: {}, resets: 0 }), {
    name: 'keywright-key-tests',
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ tests }) => ({
      tests: Object.fromEntries(Object.entries(tests).map(([id, test]) => [id, stoppedTest(test)])),
    }),
  }),
);

export function changeTest(id: string, change: (test: KeyTest) => KeyTest): void {
  const { tests } = useTests.getState();
  const test = change(tests[id] ?? NO_TEST);
  if (test !== tests[id]) useTests.setState({ tests: { ...tests, [id]: test } });
}

export const resetTests = (): void =>
  void useTests.setState(({ resets }) => ({ tests: {}, resets: resets + 1 }));
