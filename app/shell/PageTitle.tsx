import { useLocation } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGE_TITLES } from './menu';

/**
 * Gives each page its own title, by which tabs, the browser's history and screen readers tell pages
 * apart.
 */
export function PageTitle(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const title = pathname === '/' ? undefined : PAGE_TITLES.get(pathname);
  return <title>{title ? `${t(title)} · Keywright` : 'Keywright'}</title>;
}
