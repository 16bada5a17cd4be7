import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import type { DefinitionVersion } from '../../protocol/definitions/types';
import { FEATURES } from '../../protocol/features/all';
import { Hub } from '../../protocol/hub/hub';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { testBoard } from '../../protocol/virtual/test-board';
import { attachClient, connect, type RigOptions, settle, useFakeClock } from '../support/hub';
import { fullKeychron } from '../support/keychron-pad';
import { readExchanges, replayingAdapter, reportField } from '../support/replay';

const FOLDER = new URL('../fixtures/reports/', import.meta.url);
const REPORTS = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));

/** The state that Keywright comes to with the keyboard of a report. */
async function replay(text: string) {
  const [rows = 2, cols = 2] = reportField(text, 'Matrix')?.split(' x ').map(Number) ?? [];
  // A report holds no VIA definition, so a blank one stands in for it.
  const find = async (_: DefinitionVersion, vendorProductId: number) =>
    readExchanges(text).length > 0
      ? { ...testBoard(rows, cols).definition, vendorProductId }
      : undefined;
  const hub = new Hub({
    ...{ features: FEATURES, store: new MemoryStore(), catalog: { find }, configs: [] },
    adapter: replayingAdapter(text),
  });
  onTestFinished(() => settle(hub.stop()));
  const client = await attachClient(hub);
  await hub.start();

  return settle(
    client.until(({ keyboards }) =>
      Object.values(keyboards).find((each) =>
        each.status === 'ready' ? each.isLoaded : each.problem,
      ),
    ),
  );
}

test.each(REPORTS)('the keyboard of %s gets the status that the file expects', async (name) => {
  useFakeClock();
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  expect((await replay(text)).status).toBe(reportField(text, 'Expected') ?? 'ready');
});

test.each<[string, RigOptions]>([
  ['VIA', { layers: 3 }],
  ['Keychron', fullKeychron()],
  ['odd', { quirks: { requests: { '12': 'echoed', '0c': 'silent', '11': 'twice' } } }],
])('the replay of a new report is taken for the same %s firmware', async (_, options) => {
  useFakeClock();
  const { client, id, state } = await connect(options);
  const { text } = await settle(client.call('keyboards.report', { keyboard: id }));
  const { status, protocol, layerCount, notices } = state();
  expect(await replay(text)).toMatchObject({ status, protocol, layerCount, notices });
});
