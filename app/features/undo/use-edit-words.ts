import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Edit, EditSubject } from '../../../protocol/hub/edit';
import { isBlank } from '../../../protocol/keycodes';
import { translateLabel } from '../../i18n/labels';
import { useProblemText } from '../../i18n/use-problem-text';
import { useKeyAt } from '../../keycodes/use-key-at';
import { useLayerKeyName } from '../../keycodes/use-key-name';
import { macroTitle, useLayerNameOrNumber, useMacroNames } from '../../keycodes/use-layer-name';

/** What an edit changed, such as "Caps Lock on layer Base". */
export function useEditWords(
  keyboard: ReadyKeyboard,
): (kind: Edit['kind'], subject?: EditSubject) => string {
  const { t, i18n } = useTranslation('undo');
  const problemText = useProblemText();
  const macroNames = useMacroNames(keyboard);
  const nameOf = useLayerKeyName(keyboard);
  const keyAt = useKeyAt(keyboard);
  const nameOrNumber = useLayerNameOrNumber(keyboard);
  const say = (key: string, replace: object): string => t(`subject.${key}`, { replace });

  function layersOf(layers: readonly number[]): string {
    const list = new Intl.ListFormat(i18n.language).format(
      layers.map((at) => `${nameOrNumber(at)}`),
    );
    return say(layers.length > 1 ? 'layers' : 'layer', { list });
  }

  return (kind, subject) => {
    switch (subject?.type) {
      case 'key': {
        const key = isBlank(subject.was) ? keyAt(subject) : nameOf(subject.was, subject.layer);
        return say('key', { key, layers: layersOf([subject.layer]) });
      }
      case 'keys':
        return say('keys', { total: subject.total, layers: layersOf(subject.layers) });
      case 'knob':
        return say(subject.clockwise ? 'turnRight' : 'turnLeft', {
          layers: layersOf([subject.layer]),
        });
      case 'layers':
        return say('wholeLayers', { layers: layersOf(subject.layers) });
      case 'recipe':
        return t(`recipes:name.${subject.recipe}`);
      case 'macro':
        return say('macro', { name: macroTitle(macroNames, subject.index) });
      case 'control':
        return translateLabel(t, subject.label);
      case 'words':
        return problemText(subject.words);
      default:
        return t(`kind.${kind}`);
    }
  };
}
