import { lazy, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';
import { hasDrafts, useEditSessions } from './drafts';

const DraftBanners = lazy(() => import('./DraftBanners'));

/** Loads its code with the first edit, so that it is there when the daemon goes away. */
export function UnsavedMacros(): ReactNode {
  if (!useEditSessions(hasDrafts)) return null;
  return (
    <Boundary fallback={null}>
      <DraftBanners />
    </Boundary>
  );
}
