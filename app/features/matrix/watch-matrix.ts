import type { Client } from '../../../protocol/client/client';
import type { Observation } from '../../../protocol/diagnosis/tally';
import type { Unsubscribe } from '../../../protocol/link/adapter';
import { type Problem, toProblem } from '../../../protocol/problem';
import { showUnlessDisconnected } from '../../ui/toasts';

interface MatrixListener {
  changed(observations: readonly Observation[], intervalMs: number, atMs: number): void;
  ended(problem: Problem): void;
}

let leaseCount = 0;

/** Holds a lease on a keyboard's matrix. Times keep the hub's spacing, on the page's clock. */
export function watchMatrix(
  client: Client,
  keyboard: string,
  listener: MatrixListener,
): Unsubscribe {
  const lease = ++leaseCount;
  let offsetMs: number | undefined;
  let isWatching = true;
  const stops = [
    client.on('matrix.changed', (change) => {
      if (change.lease !== lease) return;
      // The first reading finds the keys that were down already.
      const isLate = offsetMs === undefined;
      offsetMs ??= performance.now() - change.atMs;
      const atMs = change.atMs + offsetMs;
      const observations = (['up', 'down'] as const).flatMap((kind) =>
        change[kind].map((signal) => ({ kind, signal, atMs, isLate })),
      );
      listener.changed(observations, change.intervalMs, atMs);
    }),
    client.on('matrix.ended', (end) => end.lease === lease && listener.ended(end.problem)),
  ];
  client
    .call('matrix.watch', { keyboard, lease })
    .catch((error: unknown) => isWatching && listener.ended(toProblem(error)));
  return () => {
    isWatching = false;
    stops.forEach((stop) => stop());
    // A lease ends with its channel.
    client.call('matrix.release', { lease }).catch(showUnlessDisconnected);
  };
}
