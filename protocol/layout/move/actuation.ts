import { type Actuation, type DksEntry, isAt } from '../actuation';
import { profileProblems } from '../analog/problems';
import { actuationOf } from '../analog/view';
import { matrixOf, positionOf } from '../board';
import { leftOut, travelProblems } from '../problems';
import { moveProfiles } from './analog-profiles';
import type { Move } from './context';
import type { KeycodeCarrier } from './keycodes';

/** Each matched key gets the travels of its counterpart. A load then checks them as usual. */
export function moveActuation(move: Move, carrier: KeycodeCarrier): Actuation | undefined {
  const { source, target, pairs, layers, note } = move;
  const [given, held] = [source.layout.actuation, target.layout.actuation];
  if (!given) return undefined;
  const [profiles, own] = [given.analogProfiles, held?.analogProfiles];
  if (profiles && own) return actuationOf(moveProfiles(move, carrier, profiles, own));
  if (profiles && !held) return void note(profileProblems.problem('analog-left-out'));
  if (profiles || own) return void note(profileProblems.problem('analog-other-kind'));
  if (!held) return void note(travelProblems.problem('actuation-left-out'));
  const sourceOf = new Map([...pairs].map(([from, to]) => [to, from]));
  const moved = <Value>(from: readonly Value[], own: readonly Value[]): Value[] =>
    own.map((value, at) => from[sourceOf.get(at) ?? -1] ?? value);
  const dks = given.dks.flatMap((entry): DksEntry[] => {
    const at = pairs.get(entry.row * matrixOf(source.board).cols + entry.col);
    const layer = layers.get(entry.layer);
    const actions = entry.actions.flatMap((action) => {
      const key = carrier.carry(action.key);
      return key === undefined ? [] : { ...action, key };
    });
    if (at !== undefined && layer !== undefined && actions.length === entry.actions.length) {
      return [{ ...entry, ...positionOf(target.board, layer, at), actions }];
    }
    const { row, col } = entry;
    note(leftOut(travelProblems.problem('at-dks', { layer: entry.layer, row, col })));
    return [];
  });
  const { cols } = matrixOf(target.board);
  const staying = held.dks.filter(
    (own) => !sourceOf.has(own.row * cols + own.col) && !dks.some((entry) => isAt(entry, own)),
  );
  return {
    ...held,
    apEnabled: given.apEnabled,
    ap: moved(given.ap, held.ap),
    rt: moved(given.rt, held.rt),
    dks: [...staying, ...dks],
  };
}
