import { useMemo } from 'react';
import type { AppError } from '../../../protocol/contract/state';
import { useConnection } from '../../connection/store';
import { usePageFaults } from '../../ui/page-faults';

/** The hub's errors and the page's own in one list, oldest first. */
export function useErrors(): AppError[] {
  const ofHub = useConnection(({ hub }) => hub?.errors);
  const { faults } = usePageFaults();
  return useMemo(
    () => [...(ofHub ?? []), ...faults].sort((a, b) => a.timestamp.localeCompare(b.timestamp)),
    [ofHub, faults],
  );
}
