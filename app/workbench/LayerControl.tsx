import { type KeyboardEvent, type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { textWidth } from '../keyboard/legend';
import { useLayerNames } from '../keycodes/use-layer-name';
import { selectLayer, useEditing } from './editing';
import styles from './LayerControl.module.css';
import type { PaneProps } from './pane';

const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Lengths in pixels. `others` is what the rest of the header and the menu beside it take. */
const PX = { button: 33, name: 100, em: 14, others: 560 };
/** Names may make the buttons take a second row, which is seldom filled. */
const MOST_ROWS = 1.8;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

interface LayerControlProps extends PaneProps {
  readonly onRename: (layer: number) => void;
}

/** Where the names have no room on the buttons, the chosen layer's name stands before them. */
export function LayerControl({ keyboard, onRename }: LayerControlProps): ReactNode {
  const { t } = useTranslation('keymap');
  const { layerCount } = keyboard;
  const chosen = useEditing(({ layer }) => layer);
  const names = useLayerNames(keyboard) ?? [];
  const namesPx = names.reduce(
    (sum, name = '') => sum + Math.min(PX.name, textWidth(name) * PX.em),
    0,
  );
  const isTight = useSyncExternalStore(
    onResize,
    () => namesPx > 0 && layerCount * PX.button + namesPx > (innerWidth - PX.others) * MOST_ROWS,
    () => false,
  );
  if (layerCount === 0) return <span />;

  function move(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'F2') return onRename(chosen);
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const layer = (chosen + step + layerCount) % layerCount;
    selectLayer(layer);
    event.currentTarget.querySelectorAll('button')[layer]?.focus();
  }

  return (
    <div
      role="radiogroup"
      aria-label={t('layer')}
      className={styles.layers}
      data-tight={isTight || undefined}
      onKeyDown={move}
    >
      <span aria-hidden>{(isTight && names[chosen]) || t('layer')}</span>
      {Array.from({ length: layerCount }, (_, layer) => {
        const name = names[layer];
        const label = [t('layerNumber', { layer }), name].filter(Boolean).join(': ');
        return (
          <button
            key={layer}
            type="button"
            role="radio"
            title={`${label}\n${t('names:howTo')}`}
            aria-label={label}
            aria-checked={layer === chosen}
            tabIndex={layer === chosen ? 0 : -1}
            onClick={() => selectLayer(layer)}
            onDoubleClick={() => onRename(layer)}
          >
            {layer}
            {name && !isTight && <bdi>{name}</bdi>}
          </button>
        );
      })}
    </div>
  );
}
