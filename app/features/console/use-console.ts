import { useEffect, useState } from 'react';
import type { ConsoleStatus } from '../../../protocol/features/console/watch';
import { toProblem } from '../../../protocol/problem';
import { useConnection } from '../../connection/store';
import { showUnlessDisconnected } from '../../ui/toasts';

export const MAX_LINES = 2000;

interface Printed {
  readonly lines: readonly string[];
  readonly unfinished: string;
  /** Older lines have made room for newer ones. */
  readonly isCut: boolean;
}

interface Console extends Printed {
  /** Undefined while nothing is watched, or the hub has not said yet. */
  readonly state?: ConsoleStatus;
  clear(): void;
}

const NOTHING: Printed = { lines: [], unfinished: '', isCut: false };

let leaseCount = 0;

function withLines(before: Printed, added: readonly string[], unfinished: string): Printed {
  const lines = [...before.lines, ...added];
  const isCut = before.isCut || lines.length > MAX_LINES;
  return { lines: lines.slice(-MAX_LINES), unfinished, isCut };
}

/** Watches a keyboard's console. The text lives in the component alone, and goes with it. */
export function useConsole(keyboard: string, isPaused: boolean): Console {
  const client = useConnection((connection) => connection.client);
  const [printed, setPrinted] = useState(NOTHING);
  const [state, setState] = useState<ConsoleStatus>();

  useEffect(() => {
    if (!client || isPaused) return;
    const lease = ++leaseCount;
    let isWatching = true;
    const stops = [
      client.on('console.status', (news) => news.lease === lease && setState(news)),
      client.on('console.printed', (news) => {
        if (news.lease === lease) setPrinted((old) => withLines(old, news.lines, news.unfinished));
      }),
    ];
    client.call('console.watch', { keyboard, lease }).catch((error: unknown) => {
      if (isWatching) setState({ status: 'unavailable', problem: toProblem(error) });
    });
    return () => {
      isWatching = false;
      stops.forEach((stop) => stop());
      setState(undefined);
      setPrinted((old) => (old.unfinished ? withLines(old, [old.unfinished], '') : old));
      client.call('console.release', { lease }).catch(showUnlessDisconnected);
    };
  }, [client, keyboard, isPaused]);

  return { ...printed, state, clear: () => setPrinted(NOTHING) };
}
