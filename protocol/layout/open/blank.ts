import { isRecord } from '../../formats/file-kind';
import type { LoadableFile } from '../../formats/layout-file/loadable';
import { KC_NO } from '../../keycodes';
import type { Actuation } from '../actuation';
import { blankProfile, PROFILE_COUNT } from '../analog/profiles';
import { actuationOf } from '../analog/view';
import { type Board, matrixOf } from '../board';
import { BLANK, ENTRY_KINDS } from '../entries';
import type { Layout } from '../layout';
import { blankDeviceSettings } from '../parts/device-settings';
import { blankKeyColors } from '../parts/key-colors';
import { NO_NAMES } from '../names';
import { QMK_SETTING_NAMES, QMK_SETTINGS, type QmkSettings } from '../qmk-settings';

/** Slots are numbered in one byte. */
const MAX_SLOTS = 256;

const ACTUATION_DEFAULTS: Actuation['defaults'] = {
  ap: { ap: 2, dzt: 0, dzb: 0 },
  rt: { enabled: false, crtEnabled: false, rt1: 0.5, rt2: 0.5 },
  dks: [0.7, 3.5, 3.5, 0.7],
};
const USUAL_DKS_CAPACITY = 32;

const filled = <Item>(length: number, item: Item): Item[] => Array<Item>(length).fill(item);
const lengthOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);

/** An empty layout with just the parts and the slots that the file has, to load the file over. */
export function blankFor(board: Board, file: LoadableFile): Layout {
  const { rows, cols } = matrixOf(board);
  const { layerCount } = board;
  const { macros = [], encoders = [], actuation, keywright } = file;
  const entries = ENTRY_KINDS.filter((kind) => Array.isArray(keywright?.[kind])).map((kind) => [
    kind,
    filled(Math.min(lengthOf(keywright?.[kind]), MAX_SLOTS), BLANK[kind]),
  ]);
  return {
    keys: filled(layerCount, filled(rows * cols, KC_NO)),
    encoders: filled(encoders.length, filled(layerCount, [KC_NO, KC_NO] as const)),
    macros: {
      count: macros.length,
      bufferBytes: Infinity,
      macros: filled(macros.length, new Uint8Array()),
      isDamaged: false,
    },
    actuation: isRecord(keywright?.analogProfiles)
      ? actuationOf({ active: 0, profiles: filled(PROFILE_COUNT, blankProfile(rows * cols)), cols })
      : isRecord(actuation)
        ? blankActuation(actuation, rows * cols)
        : undefined,
    qmkSettings: blankSettings(keywright?.qmkSettings),
    keyColors: blankKeyColors(keywright?.keyColors, { rows, cols }),
    deviceSettings: blankDeviceSettings(keywright?.deviceSettings),
    names: keywright?.names === undefined ? undefined : NO_NAMES,
    ...(Object.fromEntries(entries) as Layout),
  };
}

function blankActuation({ ap, rt, dks }: Record<string, unknown>, keyCount: number): Actuation {
  const defaults = ACTUATION_DEFAULTS;
  return {
    apEnabled: false,
    ap: filled(Math.min(lengthOf(ap), keyCount), defaults.ap),
    rt: filled(Math.min(lengthOf(rt), keyCount), defaults.rt),
    dks: [],
    dksCapacity: Math.max(Math.min(lengthOf(dks), MAX_SLOTS), USUAL_DKS_CAPACITY),
    defaults,
  };
}

/** A setting has no empty value, so one that the file does not give soundly gets no place. */
function blankSettings(given: unknown): QmkSettings | undefined {
  if (!isRecord(given)) return undefined;
  const isSound = (value: unknown, bytes: number): boolean =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < 256 ** bytes;
  const names = QMK_SETTING_NAMES.filter((name) => isSound(given[name], QMK_SETTINGS[name].bytes));
  if (names.length === 0) return undefined;
  return Object.fromEntries(names.map((name) => [name, given[name]]));
}
