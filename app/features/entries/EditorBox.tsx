import { type ReactNode, useEffect, useId, useRef } from 'react';
import styles from './EditorBox.module.css';

interface EditorBoxProps {
  readonly title: string;
  /** The buttons beside the title. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** The frame of an editor that stands in the pane, so that the picture can be used meanwhile. */
export function EditorBox({ title, actions, children }: EditorBoxProps): ReactNode {
  const titleId = useId();
  const box = useRef<HTMLElement>(null);
  // The list may have been scrolled far down.
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section ref={box} aria-labelledby={titleId} className={styles.box}>
      <h2 id={titleId}>{title}</h2>
      <div className={styles.fields}>{children}</div>
      <div className={styles.actions}>{actions}</div>
    </section>
  );
}
