// A macro of a keymap.json, to and from steps.
import type { QmkAction } from '../../formats/qmk/keymap';
import type { ListedLayout } from '../../host-layouts/layout';
import { toKeyboardSteps, toShownSteps } from '../../host-layouts/macro-text';
import { formatKeycode, type Numbering } from '../../keycodes';
import { namesOf } from '../../keycodes/names';
import { parseQmkKeycode, QMK_NUMBERING } from '../../keycodes/qmk-expressions';
import { macroKeyName, toQmkNumber } from '../../keycodes/qmk-names';
import { type Step, US_LAYOUT } from '../../macros';
import { keysOf, keysWithin } from '../../macros/keystrokes';
import { untypable } from '../../macros/problems';
import { KeywrightError } from '../../problem';
import { keymapJsonProblems as problems } from './problems';

/** An empty macro breaks QMK's build, so this stands in for one. */
export const EMPTY_MACRO: readonly QmkAction[] = [{ action: 'delay', duration: 0 }];

/** Beeps are left out. Throws for a key that is unknown. */
export function stepsOfActions(actions: readonly QmkAction[], numbering: Numbering): Step[] {
  const keyNamed = (written: string): number => {
    const name = written.trim();
    const isBare = namesOf(QMK_NUMBERING).byName.has(`KC_${name}`);
    return parseQmkKeycode(isBare ? `KC_${name}` : name, numbering);
  };
  return actions.flatMap((action): Step[] => {
    if (typeof action === 'string') return [{ kind: 'text', text: action.replace(/\r\n?/g, '\n') }];
    if (action.action === 'beep') return [];
    if (action.action === 'delay') {
      return action.duration > 0 ? [{ kind: 'delay', delayMs: action.duration }] : [];
    }
    const { action: kind, keycodes } = action;
    const keys = keycodes.map(keyNamed);
    return kind === 'tap' ? [{ kind: 'chord', keys }] : keys.map((key) => ({ kind, key }));
  });
}

/** What a keyboard must send for a computer with `layout` to show the text. Throws where it cannot. */
export function stepsForHost(steps: readonly Step[], layout: ListedLayout): Step[] {
  const characters = steps.flatMap((step) => (step.kind === 'text' ? [...step.text] : []));
  const lacking = characters.find((character) => !layout.keystrokesOf(character));
  if (lacking) throw new KeywrightError(untypable(lacking));
  return toKeyboardSteps(steps, layout);
}

/** The way back: a macro that was saved for a US layout, for a keymap that names `layout`. */
export function actionsForHost(
  actions: readonly QmkAction[],
  layout: ListedLayout,
): readonly QmkAction[] {
  const steps = toShownSteps(stepsOfActions(actions, QMK_NUMBERING).map(asTap), layout);
  return steps.length > 0 ? actionsOfSteps(steps, QMK_NUMBERING, layout) : actions;
}

const asTap = (step: Step): Step =>
  step.kind === 'chord' && step.keys.length === 1 ? { kind: 'tap', key: step.keys[0] ?? 0 } : step;

/**
 * QMK pastes text into a C string. That breaks on a control character, on the second mark of a
 * trigraph such as `??!`, and on a quote at its end.
 */
const BREAKS_STRING = /([^ -~\n\t]|(?<=\?)\?(?=[=/'()!<>-]))/;

function actionsOfText(text: string, layout?: ListedLayout): QmkAction[] {
  const tap = (character: string): QmkAction[] => {
    const strokes = layout ? layout.keystrokesOf(character) : [US_LAYOUT.keystrokeOf(character)];
    return (strokes ?? []).flatMap((stroke) =>
      stroke ? [pressing('tap', keysOf(stroke), QMK_NUMBERING)] : [],
    );
  };
  return text.split(BREAKS_STRING).flatMap((piece, at) => {
    if (at % 2 === 1) return tap(piece);
    let end = piece.length;
    while (piece[end - 1] === '"') end--;
    return [...(end > 0 ? [piece.slice(0, end)] : []), ...[...piece.slice(end)].flatMap(tap)];
  });
}

function pressing(
  action: 'tap' | 'down' | 'up',
  keys: readonly number[],
  numbering: Numbering,
): QmkAction {
  // Vial's macros hold keys such as Ctrl+C, which QMK's need one by one.
  const keycodes = keys.flatMap(keysWithin).map((key) => {
    const name = macroKeyName(toQmkNumber(key, numbering) ?? 0);
    if (name) return name;
    throw problems.error('qmk-macro-key', { text: formatKeycode(key, numbering) });
  });
  return { action, keycodes };
}

/** Throws for a key that QMK's macros have no name for. */
export function actionsOfSteps(
  steps: readonly Step[],
  numbering: Numbering,
  layout?: ListedLayout,
): QmkAction[] {
  return steps.flatMap((step): QmkAction[] => {
    if (step.kind === 'text') return actionsOfText(step.text, layout);
    if (step.kind === 'delay') return [{ action: 'delay', duration: step.delayMs }];
    if (step.kind === 'chord') return [pressing('tap', step.keys, numbering)];
    return [pressing(step.kind, [step.key], numbering)];
  });
}
