import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import type { DefinitionVersion } from '../../protocol/definitions/types';
import { FEATURES } from '../../protocol/features/all';
import { Hub } from '../../protocol/hub/hub';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { testBoard } from '../../protocol/virtual/test-board';
import { attachClient, settle, useFakeClock } from '../support/hub';
import { readExchanges, replayingAdapter, reportField } from '../support/replay';

const FOLDER = new URL('../fixtures/reports/', import.meta.url);
const REPORTS = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));

test.each(REPORTS)(
  'the keyboard of %s connects, or has the status that the file expects',
  async (name) => {
    useFakeClock();
    const text = readFileSync(new URL(name, FOLDER), 'utf8');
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

    const keyboard = await settle(
      client.until(({ keyboards }) =>
        Object.values(keyboards).find((each) =>
          each.status === 'ready' ? each.isLoaded : each.problem,
        ),
      ),
    );
    expect(keyboard.status).toBe(reportField(text, 'Expected') ?? 'ready');
  },
);
