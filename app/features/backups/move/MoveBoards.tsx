import Button from '@mui/material/Button';
import { type ReactNode, type SyntheticEvent, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Key } from '../../../../protocol/definitions/types';
import type { Preview } from '../../../../protocol/features/backups/preview';
import type { MoveView } from '../../../../protocol/layout/move/view';
import { rowColIn, rowColText } from '../../../../protocol/row-col';
import { Keyboard2D } from '../../../keyboard/Keyboard2D';
import { hasSwitch, type KeyFace, keyId } from '../../../keyboard/model';
import { useKeycapTheme } from '../../../keyboard/use-keycap-theme';
import { useKeys } from '../../../keyboard/use-keys';
import { useKeymapFaces } from '../../../keycodes/use-keymap-face';
import { useLayerName } from '../../../keycodes/use-layer-name';
import type { PaneProps } from '../../../workbench/pane';
import backups from '../Backups.module.css';
import styles from './Move.module.css';
import { Tray } from './Tray';
import { useMoveSides } from './use-move-sides';

interface MoveBoardsProps extends PaneProps {
  readonly preview: Preview;
  readonly move: MoveView;
  /** Keys are given as row × columns + column. If `to` is null, the key goes to the tray. */
  readonly onCorrect: (from: number, to: number | null) => void;
  /** They follow the tray. */
  readonly children: ReactNode;
}

function placeOf(id: string, cols: number): number {
  const { row, col } = rowColIn(id);
  return row * cols + col;
}

const keyAt = ({ target }: SyntheticEvent): string | undefined =>
  (target as Element).closest<HTMLElement>('[data-key]')?.dataset.key;

/** Both keyboards, which key goes where, and the tray. Choosing a key and then a place corrects it. */
export function MoveBoards({
  keyboard,
  preview,
  move,
  onCorrect,
  children,
}: MoveBoardsProps): ReactNode {
  const { t } = useTranslation('move');
  const theme = useKeycapTheme();
  const { source, layers, tray } = move;
  const { cols } = keyboard.definition.definition.matrix;
  const sides = useMoveSides(keyboard, preview, move);
  const [oldFace, newFace] = [useKeymapFaces(sides.from), useKeymapFaces(sides.to)];
  const layerName = useLayerName(sides.from);
  const newKeys = useKeys(keyboard);
  const [shownLayer, setShownLayer] = useState(0);
  // Both are keys of the old keyboard.
  const [picked, setPicked] = useState<string>();
  const [pointed, setPointed] = useState<string>();
  const newBoard = useRef<HTMLDivElement>(null);

  const [targetOf, sourceOf] = useMemo(() => {
    const ids = move.pairs.map(
      ([from, to]) => [rowColText(from, source.cols), rowColText(to, cols)] as const,
    );
    return [new Map(ids), new Map(ids.map(([from, to]) => [to, from]))];
  }, [move, source, cols]);
  const layer = layers.find(({ from }) => from === shownLayer) ?? layers[0] ?? { from: 0, to: 0 };
  const lit = picked ?? pointed;
  const inTray = new Set(tray.map(({ row, col }) => `${row},${col}`));

  function faceOfOld(key: Key): KeyFace {
    const face = oldFace(key, layer.from);
    if (!hasSwitch(key)) return face;
    const to = targetOf.get(keyId(key));
    const name = `${face.name}, ${to ? t('goesTo', { key: to }) : t('noPlace')}`;
    return { ...face, name, mark: inTray.has(keyId(key)) ? 'changed' : undefined };
  }

  function faceOfNew(key: Key): KeyFace {
    const face = newFace(key, layer.to);
    if (!hasSwitch(key)) return face;
    const from = sourceOf.get(keyId(key));
    if (from) return { ...face, name: `${face.name}, ${t('comesFrom', { key: from })}` };
    const tooltip = [face.tooltip, t('stays')].filter(Boolean).join(', ');
    return { ...face, name: `${face.name}, ${t('stays')}`, tooltip, dimmed: true };
  }

  /** A key's name is its legend on the first layer where it does something of its own. */
  function nameOf(id: string): string {
    const key = source.keys.find((each) => keyId(each) === id);
    const faces = key ? layers.map(({ from }) => oldFace(key, from)) : [];
    return faces.find(({ label, dimmed }) => label && !dimmed)?.label ?? id;
  }

  /** The next step is on the new keyboard, so the focus goes there. */
  function pick(id: string | undefined): void {
    setPicked(id);
    const near = id && targetOf.get(id);
    const selector = near ? `[data-key="${near}"]` : '[tabindex="0"]';
    newBoard.current?.querySelector<HTMLElement>(selector)?.focus();
  }

  function put(to: string | undefined): void {
    if (picked && to !== targetOf.get(picked)) {
      onCorrect(placeOf(picked, source.cols), to ? placeOf(to, cols) : null);
    }
    setPicked(undefined);
  }

  const ifSwitch = (id: string | undefined): string | undefined =>
    id?.includes(',') ? id : undefined;
  const pointing = (find: (id: string) => string | undefined): object => {
    const point = (event: SyntheticEvent): void => setPointed(find(keyAt(event) ?? ''));
    const leave = (): void => setPointed(undefined);
    return { onPointerOver: point, onFocus: point, onPointerLeave: leave, onBlur: leave };
  };

  return (
    <div
      className={styles.body}
      onKeyDown={(event) => {
        // Escape lets go of a key before it closes the dialog.
        if (event.key !== 'Escape' || !picked) return;
        event.stopPropagation();
        setPicked(undefined);
      }}
      // The second half of a double click would put a key down and pick it up again.
      onClickCapture={(event) => event.detail > 1 && keyAt(event) && event.stopPropagation()}
    >
      <div className={styles.boards}>
        <div className={styles.caption}>
          <h3>{t('from', { replace: { name: source.name } })}</h3>
          <div role="group" aria-label={t('layers')} className={backups.groups}>
            {layers.map(({ from, to }) => (
              <button
                key={from}
                type="button"
                aria-pressed={from === layer.from}
                onClick={() => setShownLayer(from)}
              >
                {layerName(from)}
                {from !== to && ` → ${to}`}
              </button>
            ))}
          </div>
        </div>
        <div className={styles.picture} {...pointing((id) => id || undefined)}>
          <Keyboard2D
            keys={source.keys}
            label={t('from', { replace: { name: source.name } })}
            theme={theme}
            face={faceOfOld}
            selection="single"
            selected={new Set(lit ? [lit] : [])}
            onSelect={([id]) => (ifSwitch(id) ? pick(id) : setPicked(undefined))}
          />
        </div>
        <div className={styles.caption}>
          <h3>{t('to', { replace: { name: keyboard.name } })}</h3>
        </div>
        <div ref={newBoard} className={styles.picture} {...pointing((id) => sourceOf.get(id))}>
          <Keyboard2D
            keys={newKeys}
            label={t('to', { replace: { name: keyboard.name } })}
            theme={theme}
            face={faceOfNew}
            selection="single"
            selected={new Set([targetOf.get(lit ?? '') ?? []].flat())}
            onSelect={([id]) => {
              if (picked && ifSwitch(id)) put(id);
              else setPicked(sourceOf.get(id ?? ''));
            }}
          />
        </div>
        <div className={styles.step} data-active={picked !== undefined}>
          <span role="status">
            {picked
              ? t('picked', { replace: { key: nameOf(picked), name: keyboard.name } })
              : t('hint')}
          </span>
          {picked && targetOf.has(picked) && (
            <Button size="small" onClick={() => [put(undefined), pick(undefined)]}>
              {t('toTray')}
            </Button>
          )}
          {picked && (
            <Button size="small" onClick={() => pick(undefined)}>
              {t('letGo')}
            </Button>
          )}
        </div>
      </div>
      <div className={styles.side} role="region" aria-label={t('notes')} tabIndex={0}>
        <Tray ids={[...inTray]} {...{ picked, nameOf }} onPick={pick} onPoint={setPointed} />
        {children}
      </div>
    </div>
  );
}
