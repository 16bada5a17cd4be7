import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { actingLayers } from '../../../protocol/features/layers/acting';
import { listOf, wiredKeys } from '../../../protocol/features/layers/paths';
import { DANCE_ACTIONS } from '../../../protocol/keycodes';
import { isUnused, type TapDance } from '../../../protocol/layout/entries';
import { danceFor, danceIndexOf, danceKeycode } from '../../../protocol/layout/tap-dances';
import { run } from '../../connection/store';
import { keyId } from '../../keyboard/model';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import { useFromKeymap } from '../../keycodes/use-layer-paths';
import { showToast } from '../../ui/toasts';
import { selectKeys, selectLayer, useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { EntryCard } from '../entries/EntryCard';
import { EntryList } from '../entries/EntryList';
import { focusPicture } from '../../workbench/focus';
import { Keycap } from '../entries/Keycap';
import { DanceEditor } from './DanceEditor';
import styles from './TapDances.module.css';
import { useDanceText } from './use-dance-text';
import { describeUse, usesOfDances } from './uses';

export default function TapDancesPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('tap-dances');
  const { id, numbering } = keyboard;
  const { layer, selected } = useEditing();
  const keycodes = useKeycodes(keyboard);
  const textOf = useDanceText(keycodes);
  const layers = useFromKeymap(keyboard, actingLayers);
  const slots = listOf(keyboard.tapDances);
  const uses = useMemo(() => usesOfDances(keyboard), [keyboard]);
  /** The slot that was opened from the list. A selected key comes before it. */
  const [opened, setOpened] = useState<number>();
  const [pointed, setPointed] = useState<number>();
  useEffect(() => void (selected.size > 0 && setOpened(undefined)), [selected]);

  const isTaken = (index: number): boolean => {
    const dance = slots[index];
    return dance !== undefined && (!isUnused('tapDances', dance) || Boolean(uses[index]?.length));
  };
  const key =
    selected.size === 1 ? wiredKeys(keyboard).find((each) => selected.has(keyId(each))) : undefined;
  const index = key ? danceIndexOf(keycodeOf(keyboard, layer, key) ?? 0, numbering) : opened;
  const current = index !== undefined && isTaken(index) ? index : undefined;

  const shown = pointed ?? current;
  usePictureMode(
    useMemo((): PictureMode => {
      const keycode = shown === undefined ? -1 : danceKeycode(shown, numbering);
      const ids = layers?.[layer]?.flatMap((each) => (each.value === keycode ? each.id : []));
      return {
        selection: 'single',
        face: (each, face) => (ids?.includes(keyId(each)) ? { ...face, mark: 'highlight' } : face),
      };
    }, [layers, layer, shown, numbering]),
  );

  function close(): void {
    selectKeys([]);
    setOpened(undefined);
  }

  function open(slot: number): void {
    const keys = uses[slot]?.flatMap((use) => (use.part === 'keys' ? use : [])) ?? [];
    if (keys[0] && !keys.some((use) => use.layer === layer)) selectLayer(keys[0].layer);
    selectKeys([]);
    setOpened(slot);
  }

  function start(): void {
    close();
    focusPicture();
    showToast({ severity: 'info', text: t('selectKey') });
  }

  async function remove(slot: number): Promise<void> {
    if (!(await run('tapDances.remove', { keyboard: id, index: slot }))) return;
    setPointed(undefined);
    if (slot === opened) setOpened(undefined);
  }

  function editor(): ReactNode {
    const held = current === undefined ? undefined : slots[current];
    if (!key) {
      return (
        current !== undefined &&
        held && (
          <DanceEditor
            key={current}
            keycodes={keycodes}
            title={t('editing')}
            dance={held}
            focus="tap"
            onChange={(fields) => run('tapDances.set', { keyboard: id, index: current, ...fields })}
            onClose={close}
          />
        )
      );
    }
    const place = { layer, row: key.row, col: key.col };
    const present = layers?.[layer]?.find((each) => each.id === keyId(key))?.value;
    if (present === undefined || (!held && slots.every((_, slot) => isTaken(slot)))) return null;
    return (
      <DanceEditor
        key={`${layer}/${keyId(key)}`}
        keycodes={keycodes}
        title={held ? t('editingKey') : t('adding')}
        dance={held ?? danceFor(slots, present, numbering)}
        onChange={(fields) => run('tapDances.add', { keyboard: id, key: place, ...fields })}
        onClose={close}
      />
    );
  }

  function card(dance: TapDance, slot: number): ReactNode {
    const places = [...new Set(uses[slot]?.map((use) => describeUse(t, use, keycodes.context)))];
    const usedBy = places.length > 0 ? t('usedBy', { places: places.join('; ') }) : t('unused');
    return (
      <EntryCard
        name={textOf(dance)}
        detail={`${dance.termMs} ms · ${usedBy}`}
        isCurrent={slot === current}
        onEdit={() => open(slot)}
        onRemove={() => void remove(slot)}
        onPoint={(isOn) => setPointed(isOn ? slot : undefined)}
      >
        {isUnused('tapDances', dance) && t('blank')}
        {DANCE_ACTIONS.filter((action) => dance[action]).map((action) => (
          <span key={action} className={styles.action}>
            {t(`action.${action}`)} <Keycap keycodes={keycodes} value={dance[action]} />{' '}
          </span>
        ))}
      </EntryCard>
    );
  }

  return (
    <EntryList
      keyboard={keyboard}
      kind="tapDances"
      title={t('title')}
      intro={t('intro')}
      empty={t('selectKey')}
      add={{ label: t('add'), onClick: start }}
      above={editor()}
      isReserved={isTaken}
    >
      {card}
    </EntryList>
  );
}
