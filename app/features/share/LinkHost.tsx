import { useLocation } from '@remix-run/react';
import { lazy, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary';

const LinkOpener = lazy(() => import('./LinkOpener'));

/** The code that reads links is loaded only for an address that has one. */
export function LinkHost(): ReactNode {
  const { hash } = useLocation();
  return (
    hash.startsWith('#layout') && (
      <Boundary fallback={null}>
        <LinkOpener />
      </Boundary>
    )
  );
}
