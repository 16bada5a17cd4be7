import {
  BrowserClient,
  defaultStackParser,
  makeFetchTransport,
  type StackFrame,
} from '@sentry/browser';
import { VERSION } from '../../../protocol/contract/version';
import type { PageFault } from '../../ui/page-faults';
import { formatHexId } from './hex-id';

export type Reporter = (error: PageFault) => void;

/**
 * A stack starts with the error's message, which may hold user data that looks like frames. So only
 * frames in our own scripts are kept.
 */
function framesOf(cause: unknown): StackFrame[] {
  if (!(cause instanceof Error)) return [];
  const stack = (cause.stack ?? '').replace(cause.message, '');
  return defaultStackParser(stack)
    .filter(({ filename }) => filename?.startsWith(`${location.origin}/assets/`))
    .map(({ filename, lineno, colno }) => ({ filename, lineno, colno }));
}

/**
 * Messages and their parameters can quote macros and keycodes, so a report is built from an
 * error's code alone. The client has no integrations: it collects nothing by itself.
 */
export function createReporter(dsn: string): Reporter {
  const client = new BrowserClient({
    dsn,
    release: `keywright@${VERSION}`,
    transport: makeFetchTransport,
    stackParser: defaultStackParser,
    integrations: [],
    sendClientReports: false,
    dataCollection: { userInfo: false },
  });
  if (!client.getDsn()) throw new Error('--report-errors is not a Sentry DSN');
  return ({ problem, device, cause, timestamp }) => {
    const frames = framesOf(cause);
    const type = cause instanceof Error ? cause.name : 'KeywrightError';
    const value = `${problem.area}/${problem.code}`;
    client.captureEvent({
      level: 'error',
      timestamp: Date.parse(timestamp) / 1000,
      exception: {
        values: [{ type, value, ...(frames.length > 0 && { stacktrace: { frames } }) }],
      },
      tags: device && {
        productName: device.productName,
        vendorId: formatHexId(device.vendorId),
        protocol: device.protocol,
      },
    });
  };
}
