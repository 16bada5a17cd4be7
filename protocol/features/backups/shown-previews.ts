import type { Caller } from '../../contract/caller';
import type { Keyboard } from '../../hub/context';
import { type Change, placeOf } from '../../layout/change';
import { oncePer } from '../../once-per';
import { KeywrightError, withCause } from '../../problem';
import { recorderOf } from './history/recorder';
import { load } from './load';
import { planFromKnown, planFromReading, type Planned, type Planner } from './planning';
import { type LoadResult, type Preview, previewOf } from './preview';
import { backupProblems } from './problems';

/** For this long, a load goes by the reading of its preview. */
const FRESH_MS = 5 * 60_000;

/** A file or a snapshot that a client wants on a keyboard. */
export interface LoadRequest {
  readonly caller: Caller;
  /** The text of the file, or the id of the snapshot. */
  readonly content: string;
  readonly planner: Planner;
  /** Its preview is asked for again after each correction, which must not wait for a whole reading. */
  readonly isMove?: boolean;
  readonly afterLoad?: () => Promise<void>;
}

interface Shown {
  readonly content: string;
  readonly changes: ReadonlySet<string>;
  readonly atMs: number;
}

/** The last preview that each client has seen, for each keyboard. */
const shownTo = oncePer<Caller, Map<string, Shown>>(() => new Map());

/** A lighting key may move a value that the load replaces anyway. */
const lineOf = (change: Change): string =>
  JSON.stringify([placeOf(change), change.part === 'settings' ? '' : change.from, change.to]);

/** The page shows a file's move beside its plain load, and the user may go on with either. */
const slotOf = ({ state }: Keyboard, { isMove }: LoadRequest): string =>
  `${isMove ? 'move' : 'load'} ${state.id}`;

const isFresh = ({ atMs }: Shown): boolean => performance.now() - atMs < FRESH_MS;

export async function showPreview(keyboard: Keyboard, request: LoadRequest): Promise<Preview> {
  const { caller, content, planner } = request;
  const last = shownTo(caller).get(slotOf(keyboard, request));
  const isRepeat = request.isMove && last?.content === content && isFresh(last);
  const known = isRepeat ? await recorderOf(keyboard)?.known() : undefined;
  const plan = known ? planner(known) : (await planFromReading(keyboard, planner)).plan;
  const changes = new Set(plan.changes.map(lineOf));
  shownTo(caller).set(slotOf(keyboard, request), {
    content,
    changes,
    atMs: isRepeat && known ? last.atMs : performance.now(),
  });
  return previewOf(keyboard, plan);
}

/** Plans a load. It throws if this client's preview lacked something that it would change now. */
export async function planAsShown(
  keyboard: Keyboard,
  request: LoadRequest,
  options: { readonly partial?: boolean },
): Promise<Planned> {
  const { caller, content, planner } = request;
  const { name } = keyboard.state;
  const last = shownTo(caller).get(slotOf(keyboard, request));
  const shown = last?.content === content ? last : undefined;
  const planned = await (shown && isFresh(shown) ? planFromKnown : planFromReading)(
    keyboard,
    planner,
  );
  const { refusal, firstLoss, changes } = planned.plan;
  if (refusal && !options.partial) {
    throw new KeywrightError(firstLoss ? withCause(refusal, firstLoss) : refusal);
  }
  if (shown && changes.some((change) => !shown.changes.has(lineOf(change)))) {
    throw backupProblems.error('preview-outdated', { name });
  }
  return planned;
}

/** Ends a request once it is loaded. */
export async function finishRequest(keyboard: Keyboard, request: LoadRequest): Promise<void> {
  shownTo(request.caller).delete(slotOf(keyboard, request));
  await request.afterLoad?.();
}

export async function loadAsShown(
  keyboard: Keyboard,
  request: LoadRequest,
  options: { readonly name: string; readonly partial?: boolean; readonly force?: boolean },
): Promise<LoadResult> {
  const planned = await planAsShown(keyboard, request, options);
  const result = await load(keyboard, options.name, planned, options.force);
  await finishRequest(keyboard, request);
  return result;
}
