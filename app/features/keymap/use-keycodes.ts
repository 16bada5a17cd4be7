import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { lightingModules } from '../../../protocol/definitions/lighting-modules';
import {
  describeKeycode,
  type Description,
  keycodeCategories,
  type KeycodeCategory,
  type KeycodeInfo,
  type PaletteContext,
  searchKeycodes,
} from '../../../protocol/keycodes';

const USUAL_MACRO_COUNT = 16;

/** Keycodes as one keyboard numbers and names them, in the user's language. */
export interface Keycodes {
  readonly context: PaletteContext;
  describe(value: number): KeycodeInfo;
  /** What the keycode does, in words. */
  explain(info: KeycodeInfo): string;
  categories(): KeycodeCategory[];
  search(query: string, limit?: number): KeycodeInfo[];
}

export function useKeycodes(keyboard: ReadyKeyboard): Keycodes {
  const { t } = useTranslation('keycodes');
  const { numbering, layerCount, definition, config, capabilities } = keyboard;
  const macroCount = capabilities.macros ? USUAL_MACRO_COUNT : 0;
  return useMemo(() => {
    const context: PaletteContext = {
      numbering,
      layerCount,
      macroCount,
      customKeycodes: definition.definition.customKeycodes,
      tapDance: config?.tapDance,
      lightingModules: lightingModules(definition),
    };
    const translate = (description: Description): string =>
      'text' in description
        ? description.text
        : t(description.key, { replace: description.params });
    return {
      context,
      describe: (value) => describeKeycode(value, context),
      explain: ({ description }) => translate(description),
      categories: () => keycodeCategories(context),
      search: (query, limit) => searchKeycodes(query, context, { limit, translate }),
    };
  }, [t, numbering, layerCount, macroCount, definition, config]);
}
