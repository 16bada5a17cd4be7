import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { run } from '../../connection/store';
import { keyId, type KeyFace } from '../../keyboard/model';
import { readingOrder } from '../../keyboard/navigation';
import { useKeyName } from '../../keycodes/use-key-name';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { isMac } from '../../ui/platform';
import { dropSecondClick, isSecondClick } from '../../ui/second-click';
import { useLatest } from '../../ui/use-latest';
import { useUnloadGuard } from '../../ui/use-unload-guard';
import { useUnmount } from '../../ui/use-unmount';
import { selectKeys, selectLayer, useEditing } from '../../workbench/editing';
import { focusPicture } from '../../workbench/focus';
import type { PaneProps } from '../../workbench/pane';
import { usePictureModeStore } from '../../workbench/picture-mode';
import type { KeyCapture } from '../builder/key-capture';
import { keyAfter } from './assign';
import { typedKeys, type TypedKeys } from './typed-keys';
import styles from './TypeItIn.module.css';

/** The latest keys are listed; the picture shows all. */
const LISTED_KEYS = 12;

interface Typed {
  readonly layer: number;
  readonly key: Key;
  readonly keycode: number;
}

interface TypeItInProps extends PaneProps {
  readonly keys: readonly Key[];
  readonly keycodes: Keycodes;
  readonly capture: KeyCapture;
  readonly onEnd: () => void;
}

/**
 * Each key that is pressed goes to the selected key, and the selection moves on. Nothing is written
 * until the end, because the user may be typing on this very keyboard: its keys, Escape among them,
 * must go on sending what they did.
 */
export default function TypeItIn(props: TypeItInProps): ReactNode {
  const { keyboard, keys, keycodes, capture, onEnd } = props;
  const { t } = useTranslation('keymap');
  const { layer, selected } = useEditing();
  const nameOf = useKeyName(keycodes);
  const panel = useRef<HTMLElement>(null);
  const reader = useRef<TypedKeys>();
  /** The list as the presses have it, since they can come faster than renders. */
  const draft = useRef<readonly Typed[]>([]);
  const [typed, setTyped] = useState<readonly Typed[]>([]);
  const [isUnknown, setUnknown] = useState(false);
  useUnloadGuard(typed.length > 0);

  const { matrix } = keyboard.definition.definition;
  const firstOf = (ids: ReadonlySet<string>): Key | undefined =>
    readingOrder(keys).find((key) => isWired(key, matrix) && ids.has(keyId(key)));

  function update(next: readonly Typed[]): void {
    draft.current = next;
    setTyped(next);
    setUnknown(false);
  }

  function add(keycode: number): void {
    const now = useEditing.getState();
    const key = firstOf(now.selected);
    if (!key) return;
    update([...draft.current, { layer: now.layer, key, keycode }]);
    const next = keyAfter(keyboard, keys, key);
    selectKeys(next ? [keyId(next)] : []);
  }

  function takeBack(): void {
    reader.current?.settle();
    const last = draft.current.at(-1);
    if (!last) return;
    update(draft.current.slice(0, -1));
    selectLayer(last.layer);
    selectKeys([keyId(last.key)]);
  }

  function write(): void {
    reader.current?.settle();
    const latest = new Map(draft.current.map((each) => [`${each.layer}/${keyId(each.key)}`, each]));
    draft.current = [];
    if (latest.size === 0) return;
    void run('keymap.setMany', {
      keyboard: keyboard.id,
      keys: [...latest.values()].map(({ key: { row, col }, ...rest }) => ({ ...rest, row, col })),
    });
  }

  function finish(): void {
    write();
    // The picture must have drawn the last move of the selection before it takes the focus.
    flushSync(onEnd);
    focusPicture();
  }

  function cancel(): void {
    reader.current?.settle();
    draft.current = [];
    finish();
  }

  // Going to another pane or keyboard keeps what was typed, as leaving a field does.
  useUnmount(write);

  const actions = useLatest({ add, finish });
  useEffect(() => {
    const presses = typedKeys({
      isMac: isMac(),
      onKey: (value) => actions.current.add(value),
      onUnknown: () => setUnknown(true),
      onFinish: () => actions.current.finish(),
    });
    reader.current = presses;
    panel.current?.focus();
    capture.readWith(presses.read);
    const listening = new AbortController();
    for (const type of ['blur', 'pointerdown']) {
      window.addEventListener(type, presses.settle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [capture, actions]);

  useEffect(() => {
    function face(key: Key, stored: KeyFace): KeyFace {
      const entry = typed.findLast(
        (each) => each.layer === layer && keyId(each.key) === keyId(key),
      );
      if (!entry) return stored;
      const info = keycodes.describe(entry.keycode);
      const name = `${t('position', { row: key.row, col: key.col })}: ${keycodes.explain(info)}`;
      return { ...info.legend, name, mark: 'changed' };
    }
    usePictureModeStore.setState({ face });
    return () => usePictureModeStore.setState({ face: undefined });
  }, [typed, layer, keycodes, t]);

  const last = typed.at(-1);
  const warning = isUnknown ? t('builder:unknownKey') : !firstOf(selected) && t('typeIn.noKey');
  return (
    <section ref={panel} tabIndex={-1} className={styles.panel} aria-label={t('typeIn.title')}>
      <h2>{t('typeIn.heading')}</h2>
      <p>{t('typeIn.how')}</p>
      <div aria-hidden className={styles.typed}>
        {typed.slice(-LISTED_KEYS).map(({ keycode }, at) => (
          <kbd key={at}>{nameOf(keycode)}</kbd>
        ))}
        <kbd data-next />
      </div>
      <p role="status" data-warning={Boolean(warning)}>
        {warning || t('typeIn.wayOut')}
        {last && <span className="visually-hidden"> {nameOf(last.keycode)}</span>}
      </p>
      <div className={styles.buttons} onClickCapture={dropSecondClick}>
        <Button disabled={!last} onClick={(event) => isSecondClick(event) || takeBack()}>
          {t('typeIn.back')}
        </Button>
        <Button onClick={cancel}>{t('common:cancel')}</Button>
        <Button variant="contained" onClick={finish}>
          {t('typeIn.done')}
        </Button>
      </div>
    </section>
  );
}
