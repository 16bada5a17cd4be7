// A keyboard that answers as a report of `keywright doctor --report` says that a real one did.
import { sameBytes, startsWith } from '../../protocol/bytes';
import type { HidAdapter } from '../../protocol/link/adapter';
import { fromHex } from '../../protocol/virtual/test-board';

interface Exchange {
  readonly request: Uint8Array;
  readonly reports: Uint8Array[];
}

const PROBE = 0xa5;
const VIAL = 0xfe;
/** Keywright ends some of Vial's requests in a tag, which the firmware leaves in place. */
const TAG_AT = 28;

export const reportField = (text: string, name: string): string | undefined =>
  new RegExp(`^# ${name}: (.*?)\\s*$`, 'm').exec(text)?.[1];

export function readExchanges(text: string): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const [, mark, hex] of text.matchAll(/^([<>]) (.*?)\s*$/gm)) {
    if (mark === '>') exchanges.push({ request: fromHex(hex!), reports: [] });
    else exchanges.at(-1)?.reports.push(fromHex(hex!));
  }
  return exchanges;
}

/** How many bytes say what a request asks for. The rest says which key, slot or offset. */
function kindBytes([id, sub]: Uint8Array): number {
  if (id === VIAL) return { 0x02: 4, 0x09: 4, 0x0d: 3 }[sub!] ?? 2;
  return id === 0x02 || id === 0x08 || id! >= 0xa7 ? 2 : 1;
}

/** A report has one request of each kind. This gives its answer to another of that kind. */
function adapt(report: Uint8Array, recorded: Uint8Array, request: Uint8Array): Uint8Array {
  if (sameBytes(recorded, request)) return report;
  if (sameBytes(recorded, report)) return request;
  if (report[0] === 0xff && startsWith(report.subarray(1), recorded.subarray(1))) {
    return request.with(0, 0xff);
  }
  const adapted = report.slice();
  const header = recorded.subarray(0, Math.max(0, recorded.lastIndexOf(PROBE)));
  if (startsWith(report, header)) adapted.set(request.subarray(0, header.length));
  if (request[0] === VIAL) adapted.set(request.subarray(TAG_AT), TAG_AT);
  return adapted;
}

/** The owner's values read as zeros. What the report does not have, such as a write, is refused. */
export function replayingAdapter(text: string): HidAdapter {
  const exchanges = readExchanges(text);
  const turns = new Map<Exchange, number>();
  const [vendorId = 0, productId = 0] = reportField(text, 'USB ids')!
    .split(':')
    .map((hex) => parseInt(hex, 16));
  const productName = reportField(text, 'Product') ?? '';

  function answer(request: Uint8Array): Uint8Array[] {
    const kind = request.subarray(0, kindBytes(request));
    const alike = exchanges.filter((each) => startsWith(each.request, kind));
    const [first] = alike;
    if (!first) return [request.with(0, 0xff)];
    // Where the keyboard answered in two ways, they take turns.
    const turn = turns.get(first) ?? 0;
    turns.set(first, turn + 1);
    const { request: recorded, reports } = alike[turn % alike.length]!;
    return reports.map((report) => adapt(report, recorded, request));
  }

  return {
    list: async () => [{ path: 'replay', vendorId, productId, productName }],
    watch: () => () => undefined,
    open: async (_, listener) => ({
      async write(request) {
        for (const report of answer(request)) {
          void Promise.resolve().then(() => listener.report(report));
        }
      },
      close: async () => undefined,
    }),
  };
}
