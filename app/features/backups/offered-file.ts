import { useEffect } from 'react';
import { useLatest } from '../../ui/use-latest';

const offered = new Map<string, File>();

/** Has this keyboard's Save + Load preview a file as soon as it opens. */
export const offerFile = (keyboardId: string, file: File): void =>
  void offered.set(keyboardId, file);

export function useOfferedFile(keyboardId: string, open: (files: File[]) => void): void {
  const latest = useLatest(open);
  useEffect(() => {
    const file = offered.get(keyboardId);
    offered.delete(keyboardId);
    if (file) latest.current([file]);
  }, [keyboardId, latest]);
}
