import { useEffect, useMemo, useState } from 'react';
import { signalOf } from '../../../protocol/diagnosis/evidence';
import type { SoundSettings } from '../../settings/tester';
import { noteOf, positionsOf } from './notes';
import { playNote, rampVolume } from './synth';
import type { RunningTest } from './use-key-test';

/** Sounds a note for as long as its key is held. */
export function useKeySounds(
  { board, source, tally: { held } }: RunningTest,
  settings: SoundSettings,
): void {
  const [sounding] = useState(() => new Map<string, (() => void) | undefined>());
  const positions = useMemo(() => positionsOf(board.keys.map(({ key }) => key)), [board]);

  useEffect(() => rampVolume(settings.volume), [settings.volume]);

  useEffect(() => {
    for (const [signal, end] of sounding) {
      if (settings.isEnabled && signal in held) continue;
      end?.();
      sounding.delete(signal);
    }
    if (!settings.isEnabled) return;
    for (const each of board.keys) {
      const [position, signal] = [positions.get(each.key), signalOf(each, source)];
      if (!position || !signal || !(signal in held) || sounding.has(signal)) continue;
      sounding.set(signal, playNote(noteOf(position, settings), settings));
    }
  }, [board, source, held, positions, settings, sounding]);

  useEffect(() => () => sounding.forEach((end) => end?.()), [sounding]);
}
