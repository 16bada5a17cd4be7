import { useEffect } from 'react';
import { create } from 'zustand';
import type { Key } from '../../../protocol/definitions/types';
import type { Mm } from '../../../protocol/layout/actuation';
import { type Problem, toProblem } from '../../../protocol/problem';
import { rowColIn } from '../../../protocol/row-col';
import { useConnection } from '../../connection/store';
import { showUnlessDisconnected } from '../../ui/toasts';

export const SAMPLES = 160;

interface Travels {
  /** The first selected key's latest travels, oldest first. */
  readonly recent: readonly Mm[];
  /** How far each selected key is down, by `row,col`. One that is absent is at rest. */
  readonly now: Readonly<Record<string, Mm>>;
  readonly problem?: Problem;
}

/** It changes with every frame, so only the plot and the gauges listen to it. */
export const useTravels = create<Travels>(() => ({ recent: [], now: {} }));

export const placeId = ({ row, col }: Pick<Key, 'row' | 'col'>): string => `${row},${col}`;

let leaseCount = 0;

/** Keeps `useTravels` up to date for these keys. A pause keeps what it has. */
export function useTravelWatch(keyboard: string, keys: readonly Key[], isPaused: boolean): void {
  const client = useConnection((connection) => connection.client);
  const ids = keys.map(placeId).join(' ');

  useEffect(() => () => useTravels.setState({ recent: [], now: {} }, true), [keyboard, ids]);

  useEffect(() => {
    if (!client || !ids || isPaused) return;
    const [first, ...others] = ids.split(' ').map(rowColIn);
    if (!first) return;
    const lease = ++leaseCount;
    let isOver = false;
    let latest: Travels = { recent: useTravels.getState().recent, now: {} };
    let frame: number | undefined;
    /** Drawn once a frame, so that a slow computer skips travels and does not fall behind. */
    function show(change: Partial<Travels>): void {
      if (isOver) return;
      latest = { ...latest, ...change };
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        useTravels.setState(latest, true);
      });
    }
    const fail = (problem: Problem): void => show({ problem, now: {} });
    const stops = [
      client.on('actuation.travel', ({ lease: of, travelMm }) => {
        if (of !== lease) return;
        const recent = [...latest.recent.slice(1 - SAMPLES), travelMm];
        show({ recent, now: { ...latest.now, [placeId(first)]: travelMm } });
      }),
      client.on('actuation.moved', ({ lease: of, keys: moved }) => {
        if (of !== lease) return;
        const travels = moved.map((key) => [placeId(key), key.travelMm] as const);
        show({ now: { ...latest.now, ...Object.fromEntries(travels) } });
      }),
      client.on('actuation.ended', (end) => end.lease === lease && fail(end.problem)),
    ];
    const started = client
      .call('actuation.watch', { keyboard, lease, ...first, others })
      .catch((error: unknown) => fail(toProblem(error)));
    return () => {
      isOver = true;
      if (frame !== undefined) cancelAnimationFrame(frame);
      stops.forEach((stop) => stop());
      // A watch waits for the keyboard's lock, and its release must not overtake it.
      started.then(() => client.call('actuation.release', { lease })).catch(showUnlessDisconnected);
    };
  }, [client, keyboard, ids, isPaused]);
}
