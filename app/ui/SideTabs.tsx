import type { LucideIcon } from 'lucide-react/types';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { Icon } from './Icon';
import styles from './SideTabs.module.css';

export interface SideTab {
  readonly id: string;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** A second, smaller line. */
  readonly detail?: string;
}

interface SideTabsProps {
  readonly label: string;
  readonly tabs: readonly SideTab[];
  readonly value: string | undefined;
  readonly disabled?: boolean;
  /** The menu is a row above the content, which then has the whole width. */
  readonly isAcross?: boolean;
  readonly onChange: (id: string) => void;
  /** The chosen tab's content. */
  readonly children: ReactNode;
}

/** A narrow window turns a column of tabs into a row, so all four arrows work in both. */
const STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
};

/** A menu on the left, and what it chose on the right. */
export function SideTabs({
  label,
  tabs,
  value,
  disabled,
  isAcross,
  onChange,
  children,
}: SideTabsProps): ReactNode {
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.id === value);

  function move(event: KeyboardEvent<HTMLElement>, from: number): void {
    const step = STEPS[event.key];
    const ends: Record<string, number> = { Home: 0, End: tabs.length - 1 };
    const to = step ? (from + step + tabs.length) % tabs.length : ends[event.key];
    const tab = tabs[to ?? -1];
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(`${id}-${to}`)?.focus();
  }

  return (
    <div className={styles.split} data-across={isAcross}>
      <div
        role="tablist"
        aria-label={label}
        aria-orientation={isAcross ? 'horizontal' : 'vertical'}
        className={styles.list}
      >
        {tabs.map((tab, at) => (
          <button
            key={tab.id}
            id={`${id}-${at}`}
            type="button"
            role="tab"
            className={styles.tab}
            disabled={disabled}
            aria-selected={at === chosen}
            tabIndex={at === Math.max(chosen, 0) ? 0 : -1}
            onClick={() => onChange(tab.id)}
            onKeyDown={(event) => move(event, at)}
          >
            {tab.icon && <Icon icon={tab.icon} />}
            <span className={styles.text}>
              {tab.label}
              {tab.detail && <small>{tab.detail}</small>}
            </span>
          </button>
        ))}
      </div>
      <div
        role="tabpanel"
        aria-label={chosen < 0 ? label : undefined}
        aria-labelledby={chosen < 0 ? undefined : `${id}-${chosen}`}
        className={styles.panel}
      >
        {children}
      </div>
    </div>
  );
}
