import { modelIn } from '../../../hub/journals';
import type { Store } from '../../../hub/store';
import { archiveOf } from './archive';
import { forgetInCopies } from './edited-copies';
import { loadJournals, storableLoad } from './interrupted-loads';
import type { Privacy } from './privacy';

/** Changes which macros are stored, and forgets those that no longer are, wherever they lie. */
export async function changePrivacy(
  store: Store,
  change: (old: Privacy) => Privacy,
  secrets: readonly string[] = [],
): Promise<void> {
  const { choices, isStricter } = await archiveOf(store).changePrivacy(change, secrets);
  if (!isStricter) return;
  await store.write(
    (await loadJournals.all(store)).map(({ key, value }) =>
      loadJournals.storing({
        key,
        value: storableLoad(value, choices, { model: modelIn(key) }, secrets),
      }),
    ),
  );
  await forgetInCopies(store, choices, secrets);
  await store.scrubBackups?.();
}
