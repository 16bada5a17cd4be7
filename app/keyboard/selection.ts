export type SelectionMode = 'none' | 'single' | 'multiple';

/** The selection after a key is picked, in the order of picking. */
export function pick(selected: ReadonlySet<string>, id: string, toggles: boolean): string[] {
  if (!toggles) return [id];
  return selected.has(id) ? [...selected].filter((other) => other !== id) : [...selected, id];
}

/** Where Tab enters after the selection changed: a selected key, or else where it was. */
export function tabStopFor(
  ids: readonly string[],
  selected: ReadonlySet<string>,
  current: number,
): number {
  if (selected.has(ids[current] ?? '')) return current;
  const first = ids.findIndex((id) => selected.has(id));
  return first < 0 ? current : first;
}
