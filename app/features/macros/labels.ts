import { describeKeycode, type KeycodeContext } from '../../../protocol/keycodes';
import type { Step } from '../../../protocol/macros';
import { keysWithin } from '../../../protocol/macros/keystrokes';
import { legendText } from '../../keycodes/legend-text';

/** Left modifiers are the usual ones, so only right ones name their side. */
export function keysLabel(keys: readonly number[], context: KeycodeContext): string {
  const { translateLegend: translate = String } = context;
  const translateLegend = (label: string): string =>
    translate(label.replace(/^Left (?=Ctrl|Shift|Alt|Win)/, ''));
  return keys
    .flatMap(keysWithin)
    .map((key) => legendText(describeKeycode(key, { ...context, translateLegend }).legend))
    .join('+');
}

export function stepLabel(step: Step, context: KeycodeContext): string {
  if (step.kind === 'text') return step.text.replaceAll('\n', '↵').replaceAll('\t', '⇥');
  if (step.kind === 'delay') return `${step.delayMs} ms`;
  return keysLabel(step.kind === 'chord' ? step.keys : [step.key], context);
}

export const ARROWS: Partial<Record<Step['kind'], string>> = { down: '↓', up: '↑' };

const SUMMARY_CHARS = 40;

export function summaryOf(steps: readonly Step[], context: KeycodeContext): string {
  return steps
    .slice(0, SUMMARY_CHARS)
    .map((step) => (ARROWS[step.kind] ?? '') + stepLabel(step, context))
    .join(' ')
    .slice(0, SUMMARY_CHARS);
}

/** `bytes` is that word in the user's language. */
export function formatSize(sizeBytes: number, bytes: string): string {
  const units = [bytes, 'kB', 'MB', 'GB'];
  const power = Math.min(Math.floor(Math.log10(Math.max(sizeBytes, 1)) / 3), units.length - 1);
  return `${Number((sizeBytes / 1000 ** power).toFixed(2))} ${units[power]}`;
}

export const formatDuration = (durationMs: number): string =>
  durationMs < 1000 ? `${durationMs} ms` : `${Number((durationMs / 1000).toFixed(2))} s`;
