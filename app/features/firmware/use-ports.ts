import { useEffect, useState } from 'react';
import { type Problem, toProblem } from '../../../protocol/problem';
import { useConnection } from '../../connection/store';
import type { PortChoice } from '../transfers/store';

const LOOK_EVERY_MS = 1000;

interface Ports {
  readonly ports: readonly PortChoice[];
  readonly problem?: Problem;
}

/** The boot devices, or all ports. Serial ports have no plug events, so it looks again and again. */
export function usePorts(all: boolean): Ports {
  const client = useConnection((state) => state.client);
  const [found, setFound] = useState<Ports>({ ports: [] });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    async function look(): Promise<void> {
      const answer = await client
        ?.call('transfers.ports', { all })
        .catch((error: unknown) => ({ ports: [], problem: toProblem(error) }));
      if (isOver) return;
      setFound(answer ?? { ports: [] });
      timer = setTimeout(() => void look(), LOOK_EVERY_MS);
    }
    void look();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [client, all]);
  return found;
}
