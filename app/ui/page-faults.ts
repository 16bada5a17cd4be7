import * as z from 'zod/mini';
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

const storedFaults = z.array(
  z.object({
    timestamp: z.iso.datetime(),
    problem: z.object({
      area: z.string(),
      code: z.string(),
      params: z.record(z.string(), z.union([z.string(), z.number()])),
      message: z.string(),
    }),
  }),
);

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

function readStored(): PageFault[] {
  try {
    return storedFaults.parse(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    return [];
  }
}

/** Logs whatever no code of the page has caught, for the page's life. */
export function watchFaults(): void {
  usePageFaults.setState({ faults: readStored() });
  window.addEventListener('unhandledrejection', ({ reason }) => logFault(reason));
  window.addEventListener('error', ({ error, message }) => {
    // Browsers use this event to say that a resize is put off until the next frame.
    if (!message.startsWith('ResizeObserver loop')) logFault(error ?? message);
  });
}
