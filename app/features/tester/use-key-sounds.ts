import { useEffect, useMemo, useState } from 'react';
import { noteOf, seatsOf } from './notes';
import type { SoundSettings } from './settings';
import { playNote, rampVolume } from './synth';
import type { KeyTest } from './use-key-test';

/** Sounds a note for as long as its key is held. */
export function useKeySounds({ board, tally: { held } }: KeyTest, settings: SoundSettings): void {
  const [sounding] = useState(() => new Map<string, (() => void) | undefined>());
  const seats = useMemo(() => seatsOf(board.keys.map(({ key }) => key)), [board]);

  useEffect(() => rampVolume(settings.volume), [settings.volume]);

  useEffect(() => {
    for (const [signal, end] of sounding) {
      if (settings.isEnabled && held.has(signal)) continue;
      end?.();
      sounding.delete(signal);
    }
    if (!settings.isEnabled) return;
    for (const { key, signal } of board.keys) {
      const seat = seats.get(key);
      if (!seat || !signal || !held.has(signal) || sounding.has(signal)) continue;
      sounding.set(signal, playNote(noteOf(seat, settings), settings));
    }
  }, [board, held, seats, settings, sounding]);

  useEffect(() => () => sounding.forEach((end) => end?.()), [sounding]);
}
