import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { lightingModules } from '../../protocol/definitions/lighting-modules';
import {
  DANCE_ACTIONS,
  decodeKeycode,
  describeKeycode,
  type Description,
  keycodeCategories,
  type KeycodeCategory,
  type KeycodeInfo,
  type PaletteContext,
} from '../../protocol/keycodes';
import type { SystemLayers } from '../../protocol/layout/systems/layers';
import { translateLabel } from '../i18n/labels';
import { useLegendTranslator } from '../i18n/legends';
import { useHost } from './host-layout';
import { useLayerNames, useMacroNames } from './use-layer-name';

const TOOLTIP_CHARS = 200;
/**
 * In these descriptions, `name` is a firmware feature or an effect, and is translated like a menu's
 * label. In all others it is a key's legend.
 */
const NAMES_A_FEATURE = ['key.on', 'key.off', 'key.toggle', 'key.rgb.effect'];

/** Keycodes as one keyboard numbers and names them, in the user's language. */
export interface Keycodes {
  readonly context: PaletteContext;
  readonly lacksMacros: boolean;
  /** Which layers are Mac's and which Windows's, on a keyboard with such a switch. */
  readonly systems?: SystemLayers;
  describe(value: number): KeycodeInfo;
  /** What the keycode does, in words. */
  explain(info: KeycodeInfo): string;
  /** The start of a macro key's script, unless it is empty or unknown. */
  scriptOf(info: KeycodeInfo): string | undefined;
  categories(): KeycodeCategory[];
}

/**
 * Whether the firmware has no macros. It is false while they are still being read, or are kept
 * secret.
 */
export const lacksMacros = ({ capabilities, macros }: ReadyKeyboard): boolean =>
  !capabilities.macros || macros?.status === 'unsupported';

export const isMacLayer = ({ systems }: Pick<ReadyKeyboard, 'systems'>, layer: number): boolean =>
  systems?.layers?.mac.includes(layer) ?? false;

/** With `isMac`, the modifiers have the names that a Mac's keycaps give them. */
export function useKeycodes(keyboard: ReadyKeyboard, isMac = false): Keycodes {
  const { t } = useTranslation('keycodes');
  const { numbering, layerCount, definition, config } = keyboard;
  const macros = keyboard.macros?.status === 'ready' ? keyboard.macros.value.macros : undefined;
  const dances = keyboard.tapDances?.status === 'ready' ? keyboard.tapDances.value : undefined;
  const isLacking = lacksMacros(keyboard);
  const host = useHost();
  const translateLegend = useLegendTranslator();
  const { macroDelays: hasDelays, macroVariant: variant } = keyboard.capabilities;
  const { entries, unlistedKeys } = keyboard.capabilities;
  const layerNames = useLayerNames(keyboard);
  const macroNames = useMacroNames(keyboard);
  const systems = keyboard.systems?.layers;
  return useMemo(() => {
    const context: PaletteContext = {
      numbering,
      isMac,
      host: host?.legends,
      translateLegend,
      layerCount,
      macroCount: macros?.length ?? 0,
      customKeycodes: definition.definition.customKeycodes,
      tapDance: config?.tapDance,
      dances,
      layerNames,
      macroNames,
      lightingModules: lightingModules(definition),
      midi: definition.definition.vial?.midi,
      tapDanceCount: entries?.tapDances,
      unlistedKeys,
    };
    const translate = (description: Description): string => {
      if ('text' in description) return translateLabel(t, description.text);
      const { key, params } = description;
      const named = NAMES_A_FEATURE.includes(key) && { name: translateLabel(t, `${params?.name}`) };
      return t(key, { replace: named || params });
    };
    const scriptOf = ({ value }: KeycodeInfo): string | undefined => {
      const parts = decodeKeycode(value, numbering);
      const stored = parts.kind === 'macro' ? macros?.[parts.index]?.script : undefined;
      if (!stored) return undefined;
      const script = host?.showScript(stored, { numbering, hasDelays, variant }) ?? stored;
      return script.length > TOOLTIP_CHARS ? `${script.slice(0, TOOLTIP_CHARS)}…` : script;
    };
    const actionsOf = ({ value }: KeycodeInfo): string[] => {
      const parts = decodeKeycode(value, numbering);
      const dance = parts.kind === 'tap-dance' ? dances?.[parts.index] : undefined;
      return DANCE_ACTIONS.flatMap((action) => {
        if (!dance?.[action]) return [];
        const meaning = translate(describeKeycode(dance[action], context).description);
        return t(`tap-dances:does.${action}`, { replace: { meaning } });
      });
    };
    const explain = (info: KeycodeInfo): string => {
      const actions = actionsOf(info);
      if (actions.length > 0) return actions.join(' · ');
      const text = [translate(info.description), scriptOf(info)].filter(Boolean).join(': ');
      return unlistedKeys?.includes(info.value) ? t('unlisted', { replace: { text } }) : text;
    };
    // Every key of the picture and the palette is described again whenever the keyboard changes.
    const described = new Map<number, KeycodeInfo>();
    const explained = new WeakMap<KeycodeInfo, string>();
    return {
      context,
      lacksMacros: isLacking,
      systems,
      describe(value) {
        const info = described.get(value) ?? describeKeycode(value, context);
        described.set(value, info);
        return info;
      },
      explain(info) {
        const text = explained.get(info) ?? explain(info);
        explained.set(info, text);
        return text;
      },
      scriptOf,
      categories: () => keycodeCategories(context),
    };
  }, [
    t,
    translateLegend,
    numbering,
    layerCount,
    macros,
    dances,
    layerNames,
    macroNames,
    isLacking,
    isMac,
    systems,
    definition,
    config,
    host,
    hasDelays,
    variant,
    entries,
    unlistedKeys,
  ]);
}

/** For whatever shows several layers at once. */
export function useLayerKeycodes(keyboard: ReadyKeyboard): (layer: number) => Keycodes {
  const [plain, mac] = [useKeycodes(keyboard), useKeycodes(keyboard, true)];
  return (layer) => (isMacLayer(keyboard, layer) ? mac : plain);
}
