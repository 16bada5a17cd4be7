import * as z from 'zod/mini';
import type { Caller } from '../../../contract/caller';
import type { ReadLayout } from '../../../formats/layout-file/read';
import type { Keyboard } from '../../../hub/context';
import type { Layout } from '../../../layout/layout';
import { lastMatchOf, type RememberedMatch } from '../../../layout/move/pairs';
import { planMove } from '../../../layout/move/plan';
import { moveProblems } from '../../../layout/move/problems';
import { sourceOf } from '../../../layout/move/source';
import { factsOf } from '../../../layout/open/facts';
import { type OpenedLayout, openLayout } from '../../../layout/open/open';
import { concerns, type Only, parseOnly, takes } from '../../../layout/only';
import type { Plan } from '../../../layout/plan';
import { layoutProblems } from '../../../layout/problems';
import { isRiskyKey } from '../../../layout/share/is-risk';
import { riskyKeys } from '../../../layout/share/risky-keys';
import { KeywrightError, type Problem, toProblem, withCause } from '../../../problem';
import { sourcesOf } from '../file-definition';
import { openFile } from '../open-file';
import type { LoadRequest } from '../shown-previews';
import { pairOf, readMatch, storeMatch } from './matches';
import { doubtsKeyboard, isForOtherKeyboard } from './other-keyboard';

/** What each command that previews or loads a layout takes. */
export const choicesInput = {
  /** Another model's layout is taken by the places of its keys. */
  move: z.optional(z.boolean()),
  /** A list as `--only` takes it. From another model, it implies `move`. */
  only: z.optional(z.string().check(z.maxLength(1000))),
  /** A move goes without what is remembered for its pair of models, and a load then forgets that. */
  rematch: z.optional(z.boolean()),
};

export interface Choices {
  readonly move?: boolean;
  readonly only?: string;
  readonly rematch?: boolean;
}

/** A file, a snapshot or the like, with its plan for a keyboard of its own model. */
export interface Loadable {
  readonly caller: Caller;
  /** Its text or its id, which tells it from whatever else the caller has previewed. */
  readonly content: string;
  readonly fileName: string;
  readonly read: ReadLayout;
  readonly planner: (current: Layout, only?: Only) => Plan;
}

/** The plain load, or the move or the part of it that the user has chosen. */
export async function requestWith(
  keyboard: Keyboard,
  loadable: Loadable,
  { move, only: list, rematch }: Choices,
): Promise<LoadRequest> {
  const { caller, fileName, read, planner } = loadable;
  if (!move && list === undefined) return loadable;
  const only = list === undefined ? undefined : parseOnly(list);
  const content = `${JSON.stringify([only, rematch])}${loadable.content}`;
  const foreign = await openIfForeign(keyboard, loadable, only);
  if (!foreign && !only?.layers?.some(({ from, to }) => from !== to)) {
    return only ? { caller, content, planner: (current) => planner(current, only) } : loadable;
  }

  // Layers that change their numbers are a move too, on which each key keeps its place.
  const opened = foreign ?? openLayout(fileName, read, keyboard.state.definition);
  const source = { ...sourceOf(opened, fileName, read), isSameModel: !foreign };
  const { store } = keyboard.hub;
  const pair = pairOf(source.board, keyboard.state);
  const remembered: RememberedMatch =
    rematch || !foreign ? { corrections: [] } : await readMatch(store, pair);
  const { corrections } = remembered;
  const fileNotes = opened.notes.filter(
    (note) => note.code !== 'places-unset' && !isRiskyKey(note) && concerns(only, note),
  );
  const firstLoss = opened.firstLoss && fileNotes.find(isLoss);
  let last: RememberedMatch['last'];
  return {
    caller,
    content,
    isMove: true,
    planner(layout) {
      const { view, match, ...plan } = planMove(
        source,
        { board: keyboard.state, layout },
        { only, remembered },
      );
      last = takes(only, 'keys') ? lastMatchOf(match, plan.wanted) : remembered.last;
      const risks = opened.kept.fromLink ? riskyKeys(keyboard.state, plan.wanted) : [];
      return {
        ...plan,
        notes: [...risks, ...fileNotes, ...plan.notes],
        ...(firstLoss && { refusal: layoutProblems.problem('incomplete'), firstLoss }),
        ...(foreign && { move: { ...view, pair, correctionCount: corrections.length } }),
      };
    },
    async afterLoad() {
      if (!foreign) return;
      // The keyboard has the layout by now, so a store that is full is no failure of the load.
      const stored = storeMatch(store, pair, { corrections, last });
      await stored.catch((error: unknown) => keyboard.logError(toProblem(error)));
    },
  };
}

/** A damaged file needs the user to insist, as for any load. What a move leaves behind does not. */
const isLoss = ({ code, cause }: Problem): boolean =>
  ['left-out', 'layer-size'].includes(code) || cause?.code === 'macro-bytes-unfit';

/** Undefined for a file that this keyboard can load as it is. */
async function openIfForeign(
  keyboard: Keyboard,
  { fileName, read, planner }: Loadable,
  only: Only | undefined,
): Promise<OpenedLayout | undefined> {
  const { refusal, notes } = checkModel(planner);
  const isDoubtful = notes.some(doubtsKeyboard);
  if (!refusal && !isDoubtful) return undefined;
  const opened = await openFile(sourcesOf(keyboard.hub), fileName, read);
  const { name } = opened.board.definition.definition;
  const hasShape = opened.shape !== 'grid';
  if (!refusal) {
    return hasShape && name !== keyboard.state.definition.definition.name ? opened : undefined;
  }
  if (hasShape || !takes(only, 'keys')) return opened;
  const need = moveProblems.problem('needs-shape', { name: factsOf(read).name || fileName });
  const why = opened.notes.find(({ code }) => /^(definition|geometry)-/.test(code));
  throw new KeywrightError(why ? withCause(need, why) : need);
}

/** Whether a file is for a keyboard does not depend on what that holds. */
function checkModel(planner: Loadable['planner']): Pick<Plan, 'refusal' | 'notes'> {
  try {
    const { refusal, notes } = planner({});
    return { refusal: isForOtherKeyboard(refusal) ? refusal : undefined, notes };
  } catch (error) {
    if (!(error instanceof KeywrightError && isForOtherKeyboard(error.problem))) throw error;
    return { refusal: error.problem, notes: [] };
  }
}
