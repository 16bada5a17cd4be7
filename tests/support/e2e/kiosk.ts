import { openDatabase } from '../../../daemon/store/database';
import { pinWrites } from '../../../protocol/features/kiosk/pin';
import { findRecords } from '../../../protocol/features/kiosk/records';
import {
  DEFAULT_SETTINGS,
  type KioskSettings,
  settingsWrite,
  stationNameWrite,
} from '../../../protocol/features/kiosk/settings';
import type { Store } from '../../../protocol/hub/store';
import type { App } from './app';
import type { Rig } from './rig';

export async function inStore<T>({ rig }: Pick<App, 'rig'>, work: (store: Store) => Promise<T>) {
  const database = await openDatabase(rig.dataDir);
  return work(database.store).finally(() => database.close());
}

export const recordsOf = (app: Pick<App, 'rig'>) =>
  inStore(app, async (store) => (await findRecords(store, '')).records);
export const heading = (app: App, name: string) =>
  app.page.getByRole('heading', { name, exact: true });

export async function startKiosk(rig: Rig, settings: Partial<KioskSettings> = {}) {
  await inStore({ rig }, async (store) =>
    store.write([
      ...(await pinWrites('2468', 1)),
      stationNameWrite('Counter'),
      settingsWrite({ ...DEFAULT_SETTINGS, ...settings }),
    ]),
  );
  await rig.start({ kiosk: true });
}

export async function openKiosk(app: App, path = '/', settings?: Partial<KioskSettings>) {
  await startKiosk(app.rig, settings);
  await app.page.goto(app.rig.url + path);
}

export async function review(app: App, name: string) {
  await app.expectAccessible();
  await shoot(app, name);
}

/** A kiosk has no switch for the light mode, so this sets it as another tab would. */
export async function shoot(app: App, name: string) {
  const folder = process.env.KEYWRIGHT_SCREENSHOTS;
  for (const themeMode of folder ? ['light', 'dark'] : []) {
    await app.page.evaluate((themeMode) => {
      localStorage['via-app-store'] = JSON.stringify({ settings: { themeMode } });
      dispatchEvent(new StorageEvent('storage', { key: 'via-app-store' }));
    }, themeMode);
    await app.page.screenshot({
      path: `${folder}/kiosk-${name}-${themeMode}.png`,
      animations: 'disabled',
    });
  }
}
