import * as z from 'zod/mini';

const macroEditor = z.object({
  smartOptimizeEnabled: z.catch(z.boolean(), true),
  recordDelaysEnabled: z.catch(z.boolean(), false),
  tapEnterAtEOMEnabled: z.catch(z.boolean(), false),
});

export const MACRO_SETTINGS = { macroEditor: z.catch(macroEditor, () => macroEditor.parse({})) };
