import { create } from 'zustand';

/** A task that waits for a keyboard to be unlocked. The unlock dialog settles it. */
export interface UnlockRequest {
  readonly keyboardId: string;
  resolve(): void;
  reject(error: unknown): void;
}

export const useUnlockRequests = create<{ readonly requests: readonly UnlockRequest[] }>(() => ({
  requests: [],
}));

/** Asks the user to unlock a keyboard. It fails with `unlock-declined` if they would rather not. */
export function requestUnlock(keyboardId: string): Promise<void> {
  return new Promise((resolve, reject) =>
    useUnlockRequests.setState(({ requests }) => ({
      requests: [...requests, { keyboardId, resolve, reject }],
    })),
  );
}

/** Lets the tasks of one keyboard go on, in their order, or fails them with `error`. */
export function settleUnlockRequests(keyboardId: string, error?: unknown): void {
  const { requests } = useUnlockRequests.getState();
  const own = requests.filter((request) => request.keyboardId === keyboardId);
  useUnlockRequests.setState({ requests: requests.filter((request) => !own.includes(request)) });
  for (const request of own) {
    if (error === undefined) request.resolve();
    else request.reject(error);
  }
}
