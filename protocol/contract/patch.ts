export type Path = readonly (string | number)[];

/** Puts `value` at `path`; without a value, removes that member. */
export interface Patch {
  readonly path: Path;
  readonly value?: unknown;
}

/** Copies only along the path, so what did not change keeps its identity. */
export function applyPatch<State>(state: State, { path, value }: Patch): State {
  const [step, ...rest] = path;
  if (step === undefined) return value as State;
  const members = state as Record<string | number, unknown>;
  const member = applyPatch(members[step], { path: rest, value });
  if (Array.isArray(state)) return Object.assign([...state], { [step]: member }) as State;
  const copy = { ...members, [step]: member };
  if (member === undefined) Reflect.deleteProperty(copy, step);
  return copy as State;
}
