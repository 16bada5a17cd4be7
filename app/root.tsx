import type { LinksFunction, LoaderFunctionArgs } from '@remix-run/node';
import { Links, Outlet, Scripts, useRouteError } from '@remix-run/react';
import { type ReactNode, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { themeModeOf } from '../protocol/contract/theme-cookie';
import { translationsPath } from './i18n/languages';
import { NonceContext, type PageSite } from './settings/site';
import { SYSTEM_MODE_SCRIPT, useThemeMode } from './settings/theme-mode';
import { Crash } from './shell/Crash';
import { PageTitle } from './shell/PageTitle';
import { Shell } from './shell/Shell';
import '@fontsource-variable/inter/wght.css';
import './ui/global.css';
import { Theme } from './ui/Theme';

export function loader({ request, context: { site } }: LoaderFunctionArgs): PageSite {
  const { mode, debug, repositoryUrl, reportErrorsDsn, configs } = site;
  const themeMode = themeModeOf(request.headers.get('Cookie') ?? '');
  return { mode, debug, repositoryUrl, reportErrorsDsn, configs, themeMode };
}

/** Navigation must work with the server gone. */
export const shouldRevalidate = (): boolean => false;

export const links: LinksFunction = () => [{ rel: 'icon', href: '/icon.svg' }];

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const { i18n } = useTranslation();
  const mode = useThemeMode();
  const nonce = useContext(NonceContext);
  return (
    <html lang={i18n.language} data-theme={mode} suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* Unless a build has dropped that code, MUI adds this tag itself, which breaks hydration. */}
        {import.meta.env.DEV && <meta name="emotion-insertion-point" content="" />}
        <script
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: SYSTEM_MODE_SCRIPT }}
        />
        <PageTitle />
        <Links />
        <link rel="preload" as="fetch" crossOrigin="" href={translationsPath(i18n.language)} />
      </head>
      <body>
        <Theme>{children}</Theme>
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function App(): ReactNode {
  return (
    <Shell>
      <Outlet />
    </Shell>
  );
}

export function ErrorBoundary(): ReactNode {
  return <Crash error={useRouteError()} />;
}
