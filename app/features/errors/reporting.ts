import { selectedKeyboard, useConnection } from '../../connection/store';
import { type PageFault, usePageFaults } from '../../ui/page-faults';
import { createReporter, type Reporter } from './sentry';

/** A fault that repeats on every frame must not use up the operator's quota. */
const MAX_REPORTS = 100;
const MAX_REMEMBERED = 500;
const STORAGE_KEY = 'keywright-reported';

let isStarted = false;

/** The daemon's log outlives a page and is shared by tabs, so what was sent is noted. */
function takeUnsent(errors: readonly PageFault[]): PageFault[] {
  const idOf = ({ timestamp, problem }: PageFault): string => `${timestamp}/${problem.code}`;
  try {
    const sent = localStorage.getItem(STORAGE_KEY)?.split(' ') ?? [];
    const unsent = errors.filter((error) => !sent.includes(idOf(error)));
    const noted = [...sent, ...unsent.map(idOf)].slice(-MAX_REMEMBERED);
    localStorage.setItem(STORAGE_KEY, noted.join(' '));
    return unsent;
  } catch {
    // Without storage, an error may be reported again after a reload.
    return [...errors];
  }
}

function deviceInUse(): PageFault['device'] {
  const keyboard = selectedKeyboard(useConnection.getState());
  if (!keyboard) return undefined;
  const { name, vendorId, productId, protocol } = keyboard;
  return { productName: name, vendorId, productId, protocol };
}

function follow(report: Reporter): void {
  const seen = new WeakSet<object>();
  let reports = 0;
  const sendNew = (): void => {
    const ofHub = useConnection.getState().hub?.errors ?? [];
    const all: PageFault[] = [...ofHub, ...usePageFaults.getState().faults];
    const fresh = all.filter((error) => !seen.has(error));
    if (fresh.length === 0) return;
    for (const error of fresh) seen.add(error);
    for (const error of takeUnsent(fresh)) {
      if (reports++ < MAX_REPORTS) report({ ...error, device: error.device ?? deviceInUse() });
    }
  };
  useConnection.subscribe(sendNew);
  usePageFaults.subscribe(sendNew);
  sendNew();
}

/** Sends each error of the list to `dsn` once, for the page's life. */
export function startReporting(dsn: string): void {
  if (isStarted) return;
  isStarted = true;
  follow(createReporter(dsn));
}
