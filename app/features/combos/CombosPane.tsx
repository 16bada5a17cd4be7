import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { actingLayers } from '../../../protocol/features/layers/acting';
import { listOf, wiredKeys } from '../../../protocol/features/layers/paths';
import { KC_NO } from '../../../protocol/keycodes';
import { homeLayers, keysOf, slotWithKeys } from '../../../protocol/layout/combos';
import { type Combo, isUnused } from '../../../protocol/layout/entries';
import { run } from '../../connection/store';
import { keyId } from '../../keyboard/model';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useLayerNameOrNumber } from '../../keycodes/use-layer-name';
import { useFromKeymap } from '../../keycodes/use-layer-paths';
import { selectKeys, selectLayer, useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { EntryCard } from '../entries/EntryCard';
import { EntryList } from '../entries/EntryList';
import { focusPicture } from '../../workbench/focus';
import { Keycap } from '../entries/Keycap';
import { useKeyName } from '../../keycodes/use-key-name';
import { ComboEditor } from './ComboEditor';
import { ComboKeys } from './ComboKeys';
import { ComboOverlay } from './ComboOverlay';
import { keysOfCombo } from './placing';
import { useComboText } from './use-combo-text';

interface Draft {
  readonly index?: number;
  /** The selection that the combo was opened with. Until that changes, it keeps its keys. */
  readonly opened?: ReadonlySet<string>;
}

export default function CombosPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('combos');
  const { layer, selected } = useEditing();
  const keycodes = useKeycodes(keyboard);
  const [nameOf, textOf] = [useKeyName(keycodes), useComboText(keycodes)];
  const layers = useFromKeymap(keyboard, actingLayers);
  const drawn = useFromKeymap(keyboard, wiredKeys);
  const slots = listOf(keyboard.combos);
  const layerName = useLayerNameOrNumber(keyboard);
  const acting = layers?.[layer];
  const [draft, setDraft] = useState<Draft>();
  const [pointed, setPointed] = useState<number>();

  function close(): void {
    selectKeys([]);
    setDraft(undefined);
  }

  // The keymap's selected key is no start of a combo, and a combo's keys are not for remapping.
  useLayoutEffect(() => {
    selectKeys([]);
    return () => selectKeys([]);
  }, []);

  const edited = slots[draft?.index ?? -1];
  // An undo or another tab may take away the combo that is being changed.
  const isGone = edited !== undefined && isUnused('combos', edited);
  useEffect(() => void (isGone && close()), [isGone]);

  const isFull = slots.every((combo) => !isUnused('combos', combo));
  const isEditing = edited ? !isGone : !isFull && (draft !== undefined || selected.size > 0);
  const shown = draft?.index ?? (isEditing ? -1 : pointed);
  usePictureMode(
    useMemo((): PictureMode => {
      const combos = listOf(keyboard.combos).flatMap((combo, index) => {
        const keys = acting && keysOfCombo(drawn, acting, keysOf(combo));
        return keys ? { index, keys, result: nameOf(combo.output) } : [];
      });
      return {
        selection: isFull && !isEditing ? 'none' : 'multiple',
        overlay: <ComboOverlay {...{ drawn, combos, shown }} />,
      };
    }, [keyboard.combos, acting, drawn, shown, isFull, isEditing, nameOf]),
  );

  function start(): void {
    selectKeys([]);
    setDraft({});
    focusPicture();
  }

  function open(combo: Combo, index: number): void {
    const homes = homeLayers(layers ?? [], keysOf(combo));
    const home = homes.includes(layer) ? layer : (homes[0] ?? layer);
    const there = layers?.[home] ?? [];
    // Of a broken combo, the keys that are left are selected.
    const left = keysOf(combo).filter((key) => there.some(({ value }) => value === key));
    selectLayer(home);
    selectKeys(keysOfCombo(drawn, there, left)?.map(keyId) ?? []);
    setDraft({ index, opened: useEditing.getState().selected });
  }

  async function remove(index: number): Promise<void> {
    if (await run('combos.remove', { keyboard: keyboard.id, index })) setPointed(undefined);
  }

  function faultOf(combo: Combo, index: number): string | undefined {
    const keys = keysOf(combo);
    if (keys.length === 0 || combo.output === KC_NO) return t('fault.unfinished');
    if (new Set(keys).size < keys.length) return t('fault.twice');
    if (slotWithKeys(slots, keys, index) >= 0) return t('fault.twin');
    if (!layers || homeLayers(layers, keys).length > 0) return undefined;
    const lost = keys.filter((key) => !layers.flat().some(({ value }) => value === key));
    return lost.length > 0
      ? t('fault.lost', { replace: { names: lost.map(nameOf).join(', ') } })
      : t('fault.apart');
  }

  function card(combo: Combo, index: number): ReactNode {
    const homes = homeLayers(layers ?? [], keysOf(combo));
    return (
      <EntryCard
        name={textOf(combo)}
        detail={homes.length > 0 && t('onLayers', { layers: homes.map(layerName).join(', ') })}
        warning={faultOf(combo, index)}
        isCurrent={index === draft?.index}
        onEdit={() => open(combo, index)}
        onRemove={() => void remove(index)}
        onPoint={(isOn) => setPointed(isOn ? index : undefined)}
      >
        <ComboKeys keycodes={keycodes} keys={keysOf(combo)} />
        {' → '}
        <Keycap keycodes={keycodes} value={combo.output} />
      </EntryCard>
    );
  }

  const kept = edited && selected === draft?.opened ? keysOf(edited) : undefined;
  const picked = [...selected].map((id) => acting?.find((key) => key.id === id)?.value ?? KC_NO);
  const editor = isEditing && acting && (
    <ComboEditor
      key={draft?.index}
      keyboard={keyboard}
      index={draft?.index}
      layer={acting}
      keys={kept ?? picked}
      areKeysKept={Boolean(kept?.length)}
      onClose={close}
    />
  );

  return (
    <EntryList
      keyboard={keyboard}
      kind="combos"
      title={t('title')}
      intro={t('intro')}
      empty={t('pickKeys')}
      add={{ label: t('add'), onClick: start }}
      above={editor}
    >
      {card}
    </EntryList>
  );
}
