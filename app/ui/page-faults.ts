import { create } from 'zustand';
import type { AppError } from '../../protocol/contract/state';
import { withoutMacroText } from '../../protocol/macros/secrecy';
import { toProblem } from '../../protocol/problem';

const MAX_FAULTS = 100;
const STORAGE_KEY = 'keywright-faults';

export interface PageFault extends AppError {
  /** What was thrown. It does not survive a reload. */
  readonly cause?: unknown;
}

/** What went wrong in this tab itself, oldest first. It needs no hub. */
export const usePageFaults = create<{ faults: readonly PageFault[] }>(() => ({ faults: [] }));

function setFaults(faults: readonly PageFault[]): void {
  usePageFaults.setState({ faults });
  try {
    // The cure for a crash is a reload, which must not wipe out the record of it.
    const stored = faults.map(({ timestamp, problem }) => ({ timestamp, problem }));
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(stored));
  } catch {
    // The list in memory is still complete. Logging this failure would try to store the list again,
    // without end.
  }
}

export function logFault(cause: unknown): void {
  const { faults } = usePageFaults.getState();
  // The same error can be reported twice: by an error boundary and by the window's error event.
  if (cause instanceof Error && faults.some((fault) => fault.cause === cause)) return;
  const problem = withoutMacroText(toProblem(cause));
  const fault = { timestamp: new Date().toISOString(), problem, cause };
  setFaults([...faults, fault].slice(-MAX_FAULTS));
}

export function clearFaults(): void {
  setFaults([]);
}

function readStored(): string | null {
  try {
    return sessionStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** Brings back the faults from before a reload. Most tabs have none, and never load the parser. */
export async function restoreFaults(): Promise<void> {
  const text = readStored();
  if (text === null) return;
  const { parseFaults } = await import('./stored-faults');
  setFaults([...parseFaults(text), ...usePageFaults.getState().faults].slice(-MAX_FAULTS));
}

/** Logs whatever no code of the page has caught, for the page's life. */
export function watchFaults(): void {
  window.addEventListener('unhandledrejection', ({ reason }) => logFault(reason));
  window.addEventListener('error', ({ error, message }) => {
    // Browsers use this event to say that a resize is put off until the next frame.
    if (!message.startsWith('ResizeObserver loop')) logFault(error ?? message);
  });
}
