import type { ReactNode } from 'react';
import { Mascot, type Mood } from './Mascot';
import styles from './Message.module.css';

interface MessageProps {
  readonly title: string;
  readonly mood?: Mood;
  readonly isBusy?: boolean;
  readonly children?: ReactNode;
}

/** A whole screen that says what is the matter and what to do next. */
export function Message({ title, mood, isBusy = false, children }: MessageProps): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.message}>
        <div className={isBusy ? styles.bobbing : undefined}>
          <Mascot size={76} mood={mood} />
        </div>
        <h1 aria-live="polite">{title}</h1>
        {children}
      </div>
    </div>
  );
}
