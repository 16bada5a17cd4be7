import * as z from 'zod/mini';
import { DEFAULT_THRESHOLDS, intWithin, thresholdsSchema } from '../../diagnosis/thresholds';
import type { Store, StoreWrite } from '../../hub/store';

/** Holds the settings, the station's name, the PIN and the attempts at it. */
export const KIOSK = 'kiosk';

export const MAX_NAME_LENGTH = 60;
export const IDLE_SECONDS = { min: 10, max: 3600 };
export const RETENTION_DAYS = { min: 1, max: 3650 };

export const settingsSchema = z.strictObject({
  shopName: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  /** With `auto`, the kiosk uses the browser's language. */
  language: z.enum(['auto', 'en', 'zh', 'ja', 'ko']),
  hasSound: z.boolean(),
  idleSeconds: intWithin(IDLE_SECONDS),
  retentionDays: intWithin(RETENTION_DAYS),
  thresholds: thresholdsSchema,
  /** What staff said about which keyboards are the station's own. */
  ownKeyboards: z
    .array(z.strictObject({ id: z.string().check(z.maxLength(200)), isOwn: z.boolean() }))
    .check(z.maxLength(100)),
});

export type KioskSettings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: KioskSettings = {
  shopName: '',
  language: 'auto',
  hasSound: true,
  idleSeconds: 90,
  retentionDays: 365,
  thresholds: DEFAULT_THRESHOLDS,
  ownKeyboards: [],
};

export async function readSettings(store: Store): Promise<KioskSettings> {
  return { ...DEFAULT_SETTINGS, ...((await store.get(KIOSK, 'settings')) as object | undefined) };
}

export const settingsWrite = (value: KioskSettings): StoreWrite => ({
  collection: KIOSK,
  key: 'settings',
  value,
});

export async function readStationName(store: Store): Promise<string> {
  return ((await store.get(KIOSK, 'station')) as string | undefined) ?? '';
}

export const stationNameWrite = (value: string): StoreWrite => ({
  collection: KIOSK,
  key: 'station',
  value,
});
