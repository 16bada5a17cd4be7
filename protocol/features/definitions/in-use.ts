import type { ResolvedDefinition } from '../../contract/state';
import type { Candidate } from './search';

export function isInUse(
  { origin, version, slot }: Pick<Candidate, 'origin' | 'version' | 'slot'>,
  inUse: ResolvedDefinition | undefined,
): boolean {
  const usedVersion = inUse?.sourceVersion ?? inUse?.version;
  return origin === inUse?.origin && version === usedVersion && slot === inUse.slot;
}
