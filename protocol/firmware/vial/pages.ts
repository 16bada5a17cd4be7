// A page of the definition fills its report, and may hold any bytes. So nothing tells it from a late
// reply or another program's, and only the definition's own check or a careful reading confirms it.
import { sameBytes } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import type { Wire } from '../../link/wire';
import { VIAL_PREFIX, VialCommand } from './ids';
import { vialProblems } from './problems';
import { askTagged, fromLittle, toLittle } from './requests';

const MAX_READINGS = 10;

/** Undefined for firmware that does not tell. */
export async function readPackedSize(wire: Wire): Promise<number | undefined> {
  const reply = await askTagged(wire, [VialCommand.getDefinitionSize]);
  return reply && fromLittle(reply, 0, 4);
}

async function readAll(
  size: number,
  readPage: (page: number) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array> {
  const packed = new Uint8Array(size);
  for (let at = 0; at < size; at += REPORT_BYTES) {
    const page = await readPage(at / REPORT_BYTES);
    if (!page) throw vialProblems.error('not-reported');
    packed.set(page.subarray(0, size - at), at);
  }
  return packed;
}

const askPage = (
  wire: Wire,
  page: number,
  matches: (report: Uint8Array) => boolean,
): Promise<Uint8Array | undefined> =>
  wire.ask([VIAL_PREFIX, VialCommand.getDefinitionPage, ...toLittle(page, 2)], { matches });

/** One report a page. Whatever comes first is taken for it. */
export const readQuickly = (wire: Wire, size: number): Promise<Uint8Array> =>
  readAll(size, (page) => askPage(wire, page, () => true));

/**
 * Each page is followed by a request with a tag. Replies keep their order, so a page that something
 * else got ahead of shows up before that tag does. A page counts once it has come alone twice.
 */
export async function readCarefully(wire: Wire, size: number): Promise<Uint8Array> {
  const knownStrays = new Set<string>();
  const mayBePage = (report: Uint8Array): boolean => !knownStrays.has(String(report));

  /** The reports that were still on their way. */
  async function drain(): Promise<Uint8Array[]> {
    const others: Uint8Array[] = [];
    const reply = await askTagged(wire, [VialCommand.getDefinitionSize], (other) => {
      others.push(other);
    });
    knownStrays.add(String(reply));
    return others.filter(mayBePage);
  }

  async function readPage(page: number): Promise<Uint8Array> {
    let previous: Uint8Array | undefined;
    for (let readings = 0; readings < MAX_READINGS; readings++) {
      const seen: Uint8Array[] = [];
      const reply = await askPage(wire, page, (report) => {
        if (mayBePage(report)) seen.push(report);
        return mayBePage(report);
      });
      const others = await drain();
      if (reply && [...seen, ...others].every((other) => sameBytes(other, reply))) {
        if (sameBytes(reply, previous)) return reply;
        previous = reply;
      } else {
        // No page is on its way now, so what still comes is another program's, and will come again.
        for (const stray of await drain()) knownStrays.add(String(stray));
      }
    }
    throw vialProblems.error('unclear-reply');
  }

  await drain();
  return readAll(size, readPage);
}
