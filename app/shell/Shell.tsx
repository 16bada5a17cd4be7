import { lazy, type ReactNode, Suspense } from 'react';
import { useConnection } from '../connection/store';
import { EditorHost } from '../features/editor/EditorHost';
import { LockHost } from '../features/lock/LockHost';
import { UnsavedMacros } from '../features/macros/UnsavedMacros';
import { LinkHost } from '../features/share/LinkHost';
import { StoreNewsBanners } from '../features/store-news/StoreNewsBanners';
import { TransferBanners } from '../features/transfers/TransferBanners';
import { useSite } from '../settings/site';
import { Boundary } from '../ui/Boundary';
import { Toaster } from '../ui/Toaster';
import { useKeptFocus } from '../ui/use-kept-focus';
import { ChosenLanguage } from './ChosenLanguage';
import { ConnectionBanner } from './ConnectionBanner';
import { NoDetection } from './NoDetection';
import styles from './Shell.module.css';
import { TopBar } from './TopBar';
import { useStartUp } from './use-start-up';

const KioskPage = lazy(() => import('../features/kiosk/KioskPage'));

/**
 * React hydrates a `Suspense` last, here after the keyboard's picture, as long as the element stays
 * the same. Until then the language must remain the server's, or the bar's texts would not match.
 */
const TOP_BAR = (
  <Suspense>
    <TopBar />
    <ChosenLanguage />
  </Suspense>
);

export function Shell({ children }: { children: ReactNode }): ReactNode {
  useStartUp();
  const { mode } = useSite();
  useKeptFocus(mode !== 'kiosk');
  const kind = useConnection((state) => state.kind);
  const isUnsupported = kind === 'unsupported';
  if (mode === 'kiosk') {
    return (
      <>
        <ChosenLanguage />
        {kind !== 'connecting' && (
          <Boundary fallback={null}>
            <KioskPage />
          </Boundary>
        )}
        <Toaster />
      </>
    );
  }
  return (
    <div className={styles.shell}>
      {TOP_BAR}
      <main className={styles.main}>
        <ConnectionBanner />
        <StoreNewsBanners />
        <TransferBanners />
        <UnsavedMacros />
        <LockHost />
        {kind !== 'connecting' && <EditorHost />}
        {kind !== 'connecting' && <LinkHost />}
        {isUnsupported ? <NoDetection /> : children}
      </main>
      <Toaster />
    </div>
  );
}
