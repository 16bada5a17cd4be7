import { keysOf, type Keystroke, keystrokeFrom, US_LAYOUT } from '../macros/keystrokes';
import { joinNeighbours, type Step } from '../macros/steps';
import { isSameJson } from '../same-json';
import type { ListedLayout } from './layout';

const pressing = (keys: readonly number[]): Step =>
  keys.length === 1 && keys[0] !== undefined
    ? { kind: 'tap', key: keys[0] }
    : { kind: 'chord', keys };

/**
 * A text step takes only one byte, so it is used for every keystroke that types a character on a US
 * layout.
 */
function stepOf(stroke: Keystroke): Step {
  const text = US_LAYOUT.characterOf(stroke);
  return text === undefined ? pressing(keysOf(stroke)) : { kind: 'text', text };
}

function strokeOf(step: Step | undefined): Keystroke | undefined {
  if (step?.kind === 'text') return US_LAYOUT.keystrokeOf(step.text);
  if (step?.kind === 'tap') return keystrokeFrom([], step.key);
  return step?.kind === 'chord'
    ? keystrokeFrom(step.keys.slice(0, -1), step.keys.at(-1) ?? 0)
    : undefined;
}

/** The steps that make a computer with `layout` show the text. What it cannot type is left out. */
export function toKeyboardSteps(steps: readonly Step[], layout: ListedLayout): Step[] {
  return steps.flatMap((step) =>
    step.kind === 'text'
      ? joinNeighbours(
          [...step.text].flatMap((each) => layout.keystrokesOf(each) ?? []).map(stepOf),
        )
      : [step],
  );
}

/**
 * A keyboard's steps with their text as `layout` types it. Keystrokes become text only where that
 * text leads back to them; others, such as a lone dead key, are shown as keys.
 */
export function toShownSteps(steps: readonly Step[], layout: ListedLayout): Step[] {
  const singles = steps.flatMap((step): Step[] =>
    step.kind === 'text' ? [...step.text].map((text) => ({ kind: 'text', text })) : [step],
  );
  const shown: Step[] = [];
  let skipsNext = false;
  for (const [at, step] of singles.entries()) {
    if (skipsNext) {
      skipsNext = false;
      continue;
    }
    const [stroke, next] = [strokeOf(step), strokeOf(singles[at + 1])];
    const accents = stroke && layout.accentsOf?.(stroke);
    const text = accents
      ? accents.get((next && layout.characterOf(next)) ?? '')
      : stroke && layout.characterOf(stroke);
    const back = layout.keystrokesOf(text ?? '')?.map(stepOf);
    if (text && back && isSameJson(back, singles.slice(at, at + back.length))) {
      skipsNext = back.length > 1;
      const last = shown.at(-1);
      if (last?.kind === 'text') shown.splice(-1, 1, { kind: 'text', text: last.text + text });
      else shown.push({ kind: 'text', text });
    } else {
      shown.push(step.kind === 'text' && stroke ? pressing(keysOf(stroke)) : step);
    }
  }
  return shown;
}
