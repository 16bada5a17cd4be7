import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { RecipePreview } from '../../../protocol/features/recipes/run';
import type { Room } from '../../../protocol/layout/recipes/list';
import { useLayerName } from '../../keycodes/use-layer-name';
import type { PaneProps } from '../../workbench/pane';
import styles from './Recipes.module.css';
import type { Choices } from './use-recipe';

interface OptionProps extends PaneProps {
  readonly preview: RecipePreview;
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

/** Which layers for typing the recipe changes, where there are several, such as Mac's and Windows's. */
export function BaseChooser({ keyboard, preview, choices, onChange }: OptionProps): ReactNode {
  const { t } = useTranslation('recipes');
  const layerName = useLayerName(keyboard);
  if (preview.typingLayers.length < 2) return null;
  const chosen = choices.room?.bases ?? choices.bases ?? preview.bases;

  function toggle(layer: number): void {
    const next = chosen.includes(layer)
      ? chosen.filter((each) => each !== layer)
      : [...chosen, layer];
    // A recipe needs a layer to work on, so taking the last one away moves on to another.
    const other = preview.typingLayers.filter((each) => each !== layer).slice(0, 1);
    onChange({ recipe: choices.recipe, bases: next.length > 0 ? next : other });
  }

  return (
    <div role="group" aria-label={t('bases')} className={styles.options}>
      <span aria-hidden>{t('bases')}</span>
      {preview.typingLayers.map((layer) => (
        <label key={layer}>
          <input type="checkbox" checked={chosen.includes(layer)} onChange={() => toggle(layer)} />
          {layerName(layer)}
        </label>
      ))}
    </div>
  );
}

/** What makes room for a new layer. None is chosen for the user, since most of them cost a layer. */
export function RoomChooser({ keyboard, preview, choices, onChange }: OptionProps): ReactNode {
  const { t, i18n } = useTranslation('recipes');
  const layerName = useLayerName(keyboard);
  const name = useId();
  const rooms = choices.rooms ?? preview.rooms;
  if (rooms.length === 0) return null;

  const listOf = (layers: readonly number[]): string =>
    new Intl.ListFormat(i18n.language).format(layers.map(layerName));
  const textOf = ({ sharesFn, replace = [], bases = [] }: Room): string =>
    t(sharesFn ? 'room.shareFn' : bases.length > 0 ? 'room.replaceFor' : 'room.replace', {
      replace: { layers: listOf(replace), bases: listOf(bases) },
    });

  return (
    <div role="radiogroup" aria-label={t('room.title')} className={styles.options}>
      {rooms.map((room) => (
        <label key={JSON.stringify(room)}>
          <input
            type="radio"
            name={name}
            checked={room === choices.room}
            onChange={() => onChange({ ...choices, room, rooms, holdKeys: undefined })}
          />
          {textOf(room)}
        </label>
      ))}
    </div>
  );
}
