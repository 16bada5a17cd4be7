import type { HostLegends } from '../keycodes/describe';
import { type HostLayout, type MacroFormat, parseScript, printScript, type Step } from '../macros';
import { hostLayoutOf } from './layout';
import { legendsOf } from './legends';
import { toKeyboardSteps, toShownSteps } from './macro-text';

/** All that changes when the computer's layout is not US. */
export interface Host {
  readonly layout: HostLayout;
  readonly legends: HostLegends;
  canType(character: string): boolean;
  /** A keyboard's script, with its text as the computer types it. */
  showScript(script: string, format: MacroFormat): string;
  /** What the keyboard must send for the computer to type the steps' text. */
  toKeyboard(steps: readonly Step[]): Step[];
}

/** Undefined for US, and for an id that the table lacks. */
export function hostOf(id: string): Host | undefined {
  const layout = hostLayoutOf(id);
  return (
    layout && {
      layout,
      legends: legendsOf(layout),
      canType: (character) => layout.keystrokesOf(character) !== undefined,
      showScript: (script, format) =>
        printScript(toShownSteps(parseScript(script, format).steps, layout), format, layout),
      toKeyboard: (steps) => toKeyboardSteps(steps, layout),
    }
  );
}
