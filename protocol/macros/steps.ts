/** One thing that a macro does. Keys are keycodes, which most formats limit to one byte. */
export type Step =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'tap' | 'down' | 'up'; readonly key: number }
  /** Pressed in order, and released in reverse. */
  | { readonly kind: 'chord'; readonly keys: readonly number[] }
  | { readonly kind: 'delay'; readonly delayMs: number };

/** The same steps, with each chord spelled out as presses around a tap. */
export function withoutChords(steps: readonly Step[]): Exclude<Step, { kind: 'chord' }>[] {
  return steps.flatMap((step) => {
    if (step.kind !== 'chord') return [step];
    const held = step.keys.slice(0, -1);
    return [
      ...held.map((key) => ({ kind: 'down', key }) as const),
      ...step.keys.slice(-1).map((key) => ({ kind: 'tap', key }) as const),
      ...held.reverse().map((key) => ({ kind: 'up', key }) as const),
    ];
  });
}

/** Folds nested presses and releases into chords, and one key's pair into a tap. */
export function foldKeys(steps: readonly Step[]): Step[] {
  // A chord grows at its front, so its keys are kept in reverse until the end.
  const folded: (Exclude<Step, { kind: 'chord' }> | { kind: 'chord'; keys: number[] })[] = [];
  const pressesAt = (at: number, key: number): boolean => {
    const step = folded.at(at);
    return step?.kind === 'down' && step.key === key;
  };
  for (const step of steps) {
    const last = folded.at(-1);
    const inner = last?.kind === 'tap' ? [last.key] : last?.kind === 'chord' && last.keys;
    if (step.kind === 'up' && pressesAt(-1, step.key)) {
      folded.splice(-1, 1, { kind: 'tap', key: step.key });
    } else if (step.kind === 'up' && inner && pressesAt(-2, step.key)) {
      inner.push(step.key);
      folded.splice(-2, 2, { kind: 'chord', keys: inner });
    } else {
      folded.push(step.kind === 'chord' ? { ...step, keys: step.keys.toReversed() } : step);
    }
  }
  for (const step of folded) if (step.kind === 'chord') step.keys.reverse();
  return folded;
}

/** Joins neighbouring texts, and neighbouring delays. */
export function joinNeighbours(steps: readonly Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    if (step.kind === 'text' && last?.kind === 'text') {
      joined.splice(-1, 1, { kind: 'text', text: last.text + step.text });
    } else if (step.kind === 'delay' && last?.kind === 'delay') {
      joined.splice(-1, 1, { kind: 'delay', delayMs: last.delayMs + step.delayMs });
    } else {
      joined.push(step);
    }
  }
  return joined;
}

/** The keys that are still down when the macro ends. */
export function heldKeys(steps: readonly Step[]): number[] {
  const held = new Set<number>();
  for (const step of withoutChords(steps)) {
    if (step.kind === 'down') held.add(step.key);
    else if ('key' in step) held.delete(step.key);
  }
  return [...held];
}
