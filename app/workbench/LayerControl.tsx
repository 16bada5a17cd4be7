import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { selectLayer, useEditing } from './editing';
import styles from './LayerControl.module.css';
import type { PaneProps } from './pane';

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export function LayerControl({ keyboard: { layerCount } }: PaneProps): ReactNode {
  const { t } = useTranslation('keymap');
  const chosen = useEditing(({ layer }) => layer);
  if (layerCount === 0) return <span />;

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const layer = (chosen + step + layerCount) % layerCount;
    selectLayer(layer);
    event.currentTarget.querySelectorAll('button')[layer]?.focus();
  }

  return (
    <div role="radiogroup" aria-label={t('layer')} className={styles.layers} onKeyDown={move}>
      <span aria-hidden>{t('layer')}</span>
      {Array.from({ length: layerCount }, (_, layer) => (
        <button
          key={layer}
          type="button"
          role="radio"
          aria-label={t('layerNumber', { layer })}
          aria-checked={layer === chosen}
          tabIndex={layer === chosen ? 0 : -1}
          onClick={() => selectLayer(layer)}
        >
          {layer}
        </button>
      ))}
    </div>
  );
}
