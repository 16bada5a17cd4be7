import { toHex } from '../bytes';
import type { LayoutFile } from '../formats/layout-file/schema';
import { formatForVia, formatKeycode, type Numbering, parseStored } from '../keycodes';
import { viaProtocolOf } from '../keycodes/numbering';
import { keysUnknownToVia, macroFormatIn, parseScript, scriptToBytes } from '../macros';
import { type Problem, withCause } from '../problem';
import { layoutProblems as problems } from './problems';

/**
 * A layout as it leaves Keywright, spelled so that VIA reads it. Stored layouts keep their own
 * spelling, so this also serves the snapshots of earlier releases.
 */
export function forVia(file: LayoutFile): { file: LayoutFile; warnings: Problem[] } {
  if (!file.keywright) return { file, warnings: [] };
  const { numbering, macroVariant } = file.keywright;
  const spell = (text: string): string =>
    formatForVia(parseStored(text, numbering), numbering).text;
  const warnings: Problem[] = [];
  const macroBytes = { ...file.keywright.macroBytes };
  // A name that VIA lacks ends the macro early there, which moves all later macros.
  const macros = file.macros?.map((script, index) => {
    // VIA cannot write Vial's macros, however they are spelled.
    if (macroVariant) return script;
    const list = namesUnknownToVia(script, numbering).join(', ');
    if (list === '') return script;
    macroBytes[index] ??= toHex(scriptToBytes(script, macroFormatIn({ numbering })));
    const place = problems.problem('at-macro', { index });
    warnings.push(withCause(place, problems.problem('macro-no-via-name', { list })));
    return '';
  });
  return {
    file: {
      ...file,
      macros,
      layers: file.layers.map((keys) => keys.map(spell)),
      encoders: file.encoders?.map((layers) =>
        layers.map(([left, right]) => [spell(left), spell(right)]),
      ),
      keywright: {
        ...file.keywright,
        // Files know only VIA's numberings. The member `vial` tells Vial's additions to 9.
        numbering: viaProtocolOf(numbering),
        ...(warnings.length > 0 && { macroBytes }),
      },
    },
    warnings,
  };
}

function namesUnknownToVia(script: string, numbering: Numbering): string[] {
  const { steps } = parseScript(script, macroFormatIn({ numbering }));
  return keysUnknownToVia(steps, numbering).map((key) => formatKeycode(key, numbering));
}
