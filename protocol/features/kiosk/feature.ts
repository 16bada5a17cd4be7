import * as z from 'zod/mini';
import type { Caller } from '../../contract/caller';
import { command } from '../../hub/command';
import type { Feature, HubContext } from '../../hub/context';
import { finishedTestSchema, MAX_TEXT_LENGTH } from './finished-test';
import { findRecords, pruneRecords, readReport, saveTest } from './records';
import { settingsSchema, settingsWrite } from './settings';
import { stationOf } from './station';

const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));

function forStaff<Input, Output>(
  run: (input: Input, hub: HubContext) => Promise<Output>,
): (input: Input, hub: HubContext, caller: Caller) => Promise<Output> {
  return async (input, hub, caller) => {
    await stationOf(hub).staff.assert(caller);
    return run(input, hub);
  };
}

/** None of these touches a keyboard, so all are of the class `read`. */
export const kiosk = {
  commands: {
    'kiosk.attend': command({
      summary:
        "Sends this client the station's settings and plain keyboards, now and as they change.",
      access: 'read',
      input: {},
      run: async (_, hub, caller) => stationOf(hub).attend(caller),
    }),

    'kiosk.record': command({
      summary: 'Stores a test. Of one that had ended, only the ticket changes.',
      access: 'read',
      input: { test: finishedTestSchema },
      async run({ test }, hub) {
        stationOf(hub);
        await saveTest(hub.store, test);
      },
    }),

    'kiosk.unlock': command({
      summary: 'Lets this client use the staff commands.',
      access: 'read',
      input: { pin: text },
      run: async ({ pin }, hub, caller) => stationOf(hub).staff.unlock(caller, pin),
    }),

    'kiosk.lock': command({
      summary: 'Locks the staff commands again for this client.',
      access: 'read',
      input: {},
      run: async (_, hub, caller) => stationOf(hub).staff.lock(caller),
    }),

    'kiosk.records': command({
      summary: 'Staff: a page of records, newest first.',
      access: 'read',
      input: { search: text, after: z.optional(text) },
      run: forStaff(({ search, after }, { store }) => findRecords(store, search, after)),
    }),

    'kiosk.report': command({
      summary: 'Staff: one record with its picture.',
      access: 'read',
      input: { id: text },
      run: forStaff(({ id }, { store }) => readReport(store, id)),
    }),

    'kiosk.csv': command({
      summary: 'Staff: the records as CSV.',
      access: 'read',
      input: { search: text },
      run: forStaff(async ({ search }, { store }) =>
        (await import('./records-csv')).recordsCsv(store, search),
      ),
    }),

    'kiosk.configure': command({
      summary: 'Staff: replaces the settings, and deletes the records that have expired by them.',
      access: 'read',
      input: { settings: settingsSchema },
      run: forStaff(async ({ settings }, hub) => {
        await hub.store.write([settingsWrite(settings)]);
        await pruneRecords(hub.store);
        await stationOf(hub).announce();
      }),
    }),
  },
} satisfies Feature;
