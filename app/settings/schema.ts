import * as z from 'zod/mini';
import { LIGHT_MATRIX_SETTINGS } from './light-matrix';
import { MACRO_SETTINGS } from './macros';
import { TESTER_SETTINGS } from './tester';

export const DEFAULT_THEME_NAME = 'OLIVIA_DARK';

const flag = (byDefault: boolean): z.ZodMiniType<boolean> => z.catch(z.boolean(), byDefault);

/** A setting that is missing or damaged falls back to its default, and spoils no other. */
export const settingsSchema = z.looseObject({
  /**
   * The language and the mode are undefined until the user chooses. The system's preferences are
   * used meanwhile.
   */
  language: z.catch(z.optional(z.enum(['en', 'zh', 'ja', 'ko'])), undefined),
  themeMode: z.catch(z.optional(z.enum(['light', 'dark'])), undefined),
  disableFastRemap: flag(false),
  showDesignTab: flag(false),
  designDefinitionVersion: z.catch(z.enum(['v2', 'v3']), 'v3'),
  renderMode: z.catch(z.enum(['2D', '3D']), '2D'),
  /** A name that no theme has is kept, and drawn as the default. */
  themeName: z.catch(z.string(), DEFAULT_THEME_NAME),
  /** The computer's keyboard layout. An id that no layout has is kept, and read as US. */
  hostLayout: z.catch(z.string(), 'us'),
  /** The origin of the hosted Keywright that share links lead to. Empty for this page's own. */
  shareSite: z.catch(z.string(), ''),
  ...LIGHT_MATRIX_SETTINGS,
  ...MACRO_SETTINGS,
  ...TESTER_SETTINGS,
});

export type Settings = z.output<typeof settingsSchema>;
