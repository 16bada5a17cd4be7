import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import type { RecipePreview } from '../../../protocol/features/recipes/run';
import { isBlank, KC_NO, KC_TRNS, withoutHold } from '../../../protocol/keycodes';
import type { WayIn } from '../../../protocol/layout/recipes/layers';
import type { LayerKind } from '../../../protocol/layout/recipes/list';
import { keyName, type Wording } from '../../../protocol/layout/words/wording';
import { rowColOf } from '../../../protocol/row-col';
import { Keyboard2D } from '../../keyboard/Keyboard2D';
import type { KeyFace } from '../../keyboard/model';
import { readingOrder } from '../../keyboard/navigation';
import { useKeycapTheme } from '../../keyboard/use-keycap-theme';
import { useKeys } from '../../keyboard/use-keys';
import { isMacLayer, useKeycodes } from '../../keycodes/use-keycodes';
import { useKeymapFaces } from '../../keycodes/use-keymap-face';
import { useLayerName } from '../../keycodes/use-layer-name';
import { useWording } from '../../keycodes/use-wording';
import type { PaneProps } from '../../workbench/pane';
import backups from '../backups/Backups.module.css';
import { Notes } from '../backups/TaskMessage';
import styles from './Recipes.module.css';

interface RecipeResultProps extends PaneProps {
  readonly preview: RecipePreview;
  readonly onHoldKey: (kind: LayerKind, at: number) => void;
}

function afterRecipe(
  keyboard: ReadyKeyboard,
  { keymap, names, encoders }: RecipePreview,
): ReadyKeyboard {
  return { ...keyboard, keymap, names, encoders: encoders && { status: 'ready', value: encoders } };
}

/** Each layer's keys go by the names of its system. */
function useLayerWording(keyboard: ReadyKeyboard): (layer: number) => Wording {
  const mac = useWording(useKeycodes(keyboard, true));
  const other = useWording(useKeycodes(keyboard, false));
  return (layer) => (isMacLayer(keyboard, layer) ? mac : other);
}

/** The keyboard as the recipe would leave it: as a picture, and as a list in words. */
export function RecipeResult({ keyboard, preview, onHoldKey }: RecipeResultProps): ReactNode {
  const { t } = useTranslation('recipes');
  const theme = useKeycapTheme();
  const after = useMemo(() => afterRecipe(keyboard, preview), [keyboard, preview]);
  const [oldWordingOn, newWordingOn] = [useLayerWording(keyboard), useLayerWording(after)];
  const layerName = useLayerName(after);
  const faceOf = useKeymapFaces(after);
  const keys = useKeys(keyboard);
  const [chosenLayer, setChosenLayer] = useState<number>();

  const { before, keymap, ways, made, bases, notes } = preview;
  const { matrix } = keyboard.definition.definition;
  const placeOf = (key: Key): number =>
    isWired(key, matrix) ? key.row * matrix.cols + key.col : -1;
  const places = [...new Set(readingOrder(keys).map(placeOf))];
  // The keys of a new layer that only become transparent would bury those that matter.
  const changesOn = (layer: number): number[] =>
    places.filter((at) => {
      const value = keymap[layer]?.[at];
      return value !== before[layer]?.[at] && !(made.includes(layer) && value === KC_TRNS);
    });
  const layers = [...keymap.keys()].filter((layer) => changesOn(layer).length > 0);
  const layer =
    [chosenLayer, ways[0]?.layer, ...layers].find(
      (each) => each !== undefined && layers.includes(each),
    ) ??
    bases[0] ??
    0;
  const changed = changesOn(layer);

  const wasAt = (on: number, at: number): string =>
    keyName(before[on]?.[at] ?? KC_NO, oldWordingOn(on));
  /** A key of a higher layer is known by what it types. */
  function typedAt(base: number, at: number): string {
    const value = before[base]?.[at] ?? KC_NO;
    if (isBlank(value)) return t('keymap:position', rowColOf(at, matrix.cols));
    return keyName(withoutHold(value, keyboard.numbering), oldWordingOn(base));
  }

  function face(key: Key): KeyFace {
    const shown = faceOf(key, layer);
    const at = placeOf(key);
    if (ways.some((way) => way.layer === layer && way.at === at))
      return { ...shown, mark: 'highlight', dimmed: false };
    if (!changed.includes(at)) return layers.length > 0 ? { ...shown, dimmed: true } : shown;
    const was = t('saving:changes.was', { replace: { from: wasAt(layer, at) } });
    return {
      ...shown,
      mark: 'changed',
      dimmed: false,
      name: `${shown.name}, ${was}`,
      tooltip: `${shown.tooltip}, ${was}`,
    };
  }

  function wayLine({ kind, base, layer: to, at, choices }: WayIn): ReactNode {
    const names = { layer: layerName(to), base: layerName(base) };
    if (choices.length === 0)
      return <li key={`${kind} ${base}`}>{t('wayKept', { replace: names })}</li>;
    return (
      <li key={`${kind} ${base}`}>
        <label>
          {t(bases.length > 1 ? 'wayFrom' : 'way', { replace: names })}{' '}
          <select value={at} onChange={({ target }) => onHoldKey(kind, Number(target.value))}>
            {choices.map((each) => (
              <option key={each} value={each}>
                {typedAt(base, each)}
              </option>
            ))}
          </select>
        </label>
      </li>
    );
  }

  function changeLines(on: number): ReactNode {
    const base = ways.find((way) => way.layer === on)?.base;
    return (
      <section key={on}>
        <h4>{layerName(on)}</h4>
        <ul className={styles.changes}>
          {changesOn(on).map((at) => (
            <li key={at}>
              {`${base === undefined ? wasAt(on, at) : typedAt(base, at)} → `}
              <b>{keyName(keymap[on]?.[at] ?? KC_NO, newWordingOn(on))}</b>
            </li>
          ))}
        </ul>
      </section>
    );
  }

  return (
    <>
      {layers.length > 1 && (
        <div
          role="group"
          aria-label={t('shownLayer')}
          className={`${backups.groups} ${styles.tabs}`}
        >
          {layers.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === layer}
              onClick={() => setChosenLayer(each)}
            >
              {layerName(each)}
            </button>
          ))}
        </div>
      )}
      <div className={styles.picture}>
        <Keyboard2D
          {...{ keys, theme, face }}
          label={t('picture', { replace: { layer: layerName(layer) } })}
        />
      </div>
      {layers.length > 0 && (
        <div className={styles.words} role="region" aria-label={t('changes')} tabIndex={0}>
          <Notes notes={notes} />
          {ways.length > 0 && <ul className={styles.ways}>{ways.map(wayLine)}</ul>}
          {[layer, ...layers.filter((each) => each !== layer)].map(changeLines)}
        </div>
      )}
    </>
  );
}
