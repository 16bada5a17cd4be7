import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_TITLES } from './menu';

/** Tabs, the browser's history and screen readers tell the pages apart by it. */
export function PageTitle(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const title = pathname === '/' ? undefined : PAGE_TITLES.get(pathname);
  return <title>{title ? `${t(title)} · Keywright` : 'Keywright'}</title>;
}
