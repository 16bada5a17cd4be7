import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Loaded, ReadyKeyboard } from '../../../protocol/contract/state';
import { visibleKeys } from '../../../protocol/definitions/layout';
import type { Preview } from '../../../protocol/features/backups/preview';
import { useKeymapFace } from '../../keycodes/use-keymap-face';
import { useEditing } from '../../workbench/editing';
import { type PictureMode, usePictureMode } from '../../workbench/picture-mode';
import { useChangeWords } from './changes/use-change-words';

const ready = <Value>(value: Value): Loaded<Value> => ({ status: 'ready', value });

/** Draws the previewed layout in place of the keyboard's, and marks the keys that differ. */
export function usePreviewPicture(keyboard: ReadyKeyboard, preview: Preview): void {
  const { t } = useTranslation('saving');
  const layer = useEditing((editing) => editing.layer);
  const previewed = useMemo(
    () => ({
      keymap: preview.keymap,
      ...(preview.names && { names: preview.names }),
      ...(preview.encoders && { encoders: ready(preview.encoders) }),
      ...(preview.tapDances && { tapDances: ready(preview.tapDances) }),
    }),
    [preview],
  );
  const faceOf = useKeymapFace({ ...keyboard, ...previewed }, layer);
  const wordsOf = useChangeWords(keyboard, layer);
  const { layouts } = keyboard.definition.definition;
  const { changes, layoutOptions } = preview;
  const keys = useMemo(
    () => layoutOptions && visibleKeys(layouts, layoutOptions),
    [layouts, layoutOptions],
  );
  const onLayer = changes.filter((change) => 'layer' in change).filter((c) => c.layer === layer);
  const face: PictureMode['face'] = (key) => {
    const shown = faceOf(key);
    const old = onLayer.filter((change) => {
      if (change.part === 'encoders') {
        const { ei, clockwise = change.clockwise } = key;
        return change.encoder === ei && change.clockwise === clockwise;
      }
      return change.row === key.row && change.col === key.col;
    });
    if (old.length === 0) return onLayer.length > 0 ? { ...shown, dimmed: true } : shown;
    const was = t('changes.was', {
      replace: { from: old.map((change) => wordsOf(change).from).join(', ') },
    });
    const tooltip = shown.tooltip ? `${shown.tooltip}, ${was}` : was;
    return { ...shown, mark: 'changed', dimmed: false, name: `${shown.name}, ${was}`, tooltip };
  };
  // The picture has a store of its own, so a new mode on each render costs only its redraw.
  usePictureMode({ keys, face });
}
