import type { ReactNode } from 'react';
import { useConnection } from '../../connection/store';
import { Toaster } from '../../ui/Toaster';
import { ConnectionBanner } from './ConnectionBanner';
import { NoDetection } from './NoDetection';
import styles from './Shell.module.css';
import { TopBar } from './TopBar';
import { useStartUp } from './use-start-up';

export function Shell({ children }: { children: ReactNode }): ReactNode {
  useStartUp();
  const isUnsupported = useConnection(({ kind }) => kind === 'unsupported');
  return (
    <div className={styles.shell}>
      <TopBar hasMenu={!isUnsupported} />
      <main className={styles.main}>
        <ConnectionBanner />
        {isUnsupported ? <NoDetection /> : children}
      </main>
      <Toaster />
    </div>
  );
}
