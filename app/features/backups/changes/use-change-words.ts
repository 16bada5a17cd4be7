import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../../protocol/contract/state';
import { parseIfValid } from '../../../../protocol/keycodes/parse';
import { placeWords, valueWords } from '../../../../protocol/layout/analog/words';
import type { Change } from '../../../../protocol/layout/change';
import { describeChange } from '../../../../protocol/layout/words/entries';
import { actuationPhrases, settingLabels } from '../../../../protocol/layout/words/problems';
import { keyLabel } from '../../../../protocol/layout/words/wording';
import { macroFormatOf } from '../../../../protocol/macros';
import { translateLabel } from '../../../i18n/labels';
import { useProblemText } from '../../../i18n/use-problem-text';
import { useHost } from '../../../keycodes/host-layout';
import { useAnalogWording } from '../../../keycodes/use-analog-wording';
import { useKeyAt } from '../../../keycodes/use-key-at';
import { isMacLayer, useKeycodes } from '../../../keycodes/use-keycodes';
import { macroTitle, useLayerName } from '../../../keycodes/use-layer-name';
import { useWording } from '../../../keycodes/use-wording';
import { settingWords } from './setting-words';

export type ChangeValue =
  string | { readonly script: string } | { readonly color: string } | { readonly absent: string };

interface ChangeWords {
  /** Left out where it would only repeat `from`. */
  readonly place?: string;
  readonly from: ChangeValue;
  readonly to: ChangeValue;
}

/**
 * The hub's differences are in English and QMK's names, for scripts. This puts them in the user's
 * language and the computer's layout. `layer` is the one that they are all on, if there is one.
 */
export function useChangeWords(
  keyboard: ReadyKeyboard,
  layer?: number,
): (change: Change) => ChangeWords {
  const { t } = useTranslation('saving');
  const problemText = useProblemText();
  const keycodes = useKeycodes(keyboard, layer !== undefined && isMacLayer(keyboard, layer));
  const wording = useWording(keycodes);
  const analogWording = useAnalogWording(keyboard);
  const keyAt = useKeyAt(keyboard);
  const layerName = useLayerName(keyboard);
  const host = useHost();

  function keycodeName(code: string): string {
    const value = parseIfValid(code, keyboard.numbering);
    return value === undefined ? code : keyLabel(value, wording);
  }

  const scriptOf = (script: string): ChangeValue =>
    script
      ? { script: host?.showScript(script, macroFormatOf(keyboard)) ?? script }
      : { absent: t('changes.empty') };

  return (change) => {
    const { analog, words, entries, isSwitch } = change;
    const line = (place: string | undefined, show: (text: string) => ChangeValue): ChangeWords => {
      const [from = '', to = ''] = [change.from, change.to].map((text) =>
        isSwitch ? t(text === '0' ? 'changes.off' : 'changes.on') : show(text),
      );
      return { place, from, to };
    };
    if (analog) {
      const place = placeWords(analog, analogWording);
      const end = (side: 'from' | 'to'): string => valueWords(analog, side, analogWording);
      return { place, from: end('from'), to: end('to') };
    }
    if (words) {
      const key = change.part === 'actuation' && change.key && keyAt(change.key);
      const place = [key, problemText(words.label)].filter(Boolean).join(' · ');
      return { place, from: problemText(words.from), to: problemText(words.to) };
    }
    switch (change.part) {
      case 'keys': {
        const place = keyAt(change);
        return line(place === keycodeName(change.from) ? undefined : place, keycodeName);
      }
      case 'encoders': {
        const turn = t(change.clockwise ? 'changes.right' : 'changes.left', { replace: change });
        return line(
          layer === undefined ? `${layerName(change.layer)} · ${turn}` : turn,
          keycodeName,
        );
      }
      case 'macros':
        return line(macroTitle(keycodes.context.macroNames, change.index), scriptOf);
      case 'names': {
        const { kind, index } = change;
        const place = kind === 'layers' ? t('changes.layer', { layer: index }) : `M${index}`;
        return line(place, (name) => name || { absent: t('names:none') });
      }
      case 'settings': {
        const { place, show } = settingWords(change, { keyboard, t, keyAt, keycodeName });
        return line(place, show);
      }
      case 'actuation':
        return line(problemText(actuationPhrases.problem('analog-ap-label')), (text) => text);
      case 'qmkSettings':
        return line(problemText(settingLabels.problem(change.name)), (text) =>
          text === 'on' || text === 'off' ? t(`changes.${text}`) : text,
        );
      default: {
        if (!('index' in change)) {
          return line(translateLabel(t, change.label), (text) => translateLabel(t, text));
        }
        const place = t('changes.slot', { index: change.index });
        const ends = entries && describeChange(change.part, entries.from, entries.to, wording);
        return { place, from: (ends ?? change).from, to: (ends ?? change).to };
      }
    }
  };
}
