import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { SeenMacro } from '../../../protocol/features/macros/edit';
import type { Host } from '../../../protocol/host-layouts';
import {
  bytesToScript,
  type Fault,
  type MacroFormat,
  parseScript,
  printScript,
  scriptToBytes,
  type Step,
} from '../../../protocol/macros';
import type { Content } from './drafts';

export interface ReadContent {
  readonly steps: readonly Step[];
  /** What the keyboard must send for the computer to type `steps`. */
  readonly sentSteps: readonly Step[];
  readonly fault?: Fault;
  /** What a save would leave on the keyboard; nothing while there is a fault. */
  readonly stored?: { readonly script: string; readonly sizeBytes: number };
}

export function readContent(content: Content, format: MacroFormat, host?: Host): ReadContent {
  const parsed = parseScript(content.script, format, host?.canType);
  const steps = content.steps ?? parsed.steps;
  const sentSteps = host?.toKeyboard(steps) ?? steps;
  const [fault] = parsed.faults;
  if (fault) return { steps, sentSteps, fault };
  const sent = host ? printScript(sentSteps, format) : content.script;
  const bytes = scriptToBytes(sent, format);
  const script = bytesToScript(bytes, format) ?? sent;
  return { steps, sentSteps, stored: { script, sizeBytes: bytes.length } };
}

/** Undefined while the editor cannot show this macro. */
export function savedMacro({ macros }: ReadyKeyboard, index: number): SeenMacro | undefined {
  if (macros?.status !== 'ready' || macros.value.isDamaged || macros.value.interrupted) return;
  const macro = macros.value.macros[index];
  return macro && (macro.script ?? null);
}
