// What works on what. `families.test.ts` holds the product to this table, and `npm run docs` makes
// docs/what-works.md from it.
import { hubProblems } from '../../protocol/contract/problems';
import { encoderProblems } from '../../protocol/features/encoders/problems';
import { macroProblems } from '../../protocol/features/macros/problems';
import { matrixProblems } from '../../protocol/features/matrix/problems';
import { menuProblems } from '../../protocol/features/menus/problems';
import { lackProblems, lockProblems } from '../../protocol/firmware/problems';
import { viaProblems } from '../../protocol/firmware/via/problems';
import { zsaProblems } from '../../protocol/firmware/zsa/problems';
import type { Problem } from '../../protocol/problem';
import type { BoardOptions } from '../../protocol/virtual/board';
import type { OddAnswer } from '../../protocol/virtual/quirks';

/** Each feature's heading in the manual, and what a "Yes" under it means. */
export const FEATURES = {
  remap: ['Keys', 'You can give a key another job.'],
  knobs: ['Knobs', 'You can choose what turning a knob does.'],
  macros: ['Macros', 'You can save a macro, and the keyboard types it.'],
  lighting: ['Lights', 'You can change the lighting, and the keyboard keeps the change.'],
  options: ['Options', 'You can choose layout options, such as a split space bar.'],
  recipes: ['Recipes', 'You can apply a [recipe](recipes.md), such as Colemak.'],
  names: ['Names', 'You can [name](layers.md#names) your layers.'],
  undo: ['Undo', 'You can take changes back, and make them again.'],
  history: ['History', 'You can go back to an earlier [snapshot](history.md).'],
  reflash: ['Update', 'After a firmware update has erased your layout, you are offered it back.'],
  profiles: ['Profiles', 'You can switch between [profiles](profiles.md).'],
  files: ['Files', 'You can save and load [layout files](layout-files.md), also in Vial’s format.'],
  links: ['Links', 'You can make a [share link](share-links.md), open it and load it.'],
  move: ['Move', 'You can [move](moving.md) the layout of another keyboard onto this one.'],
  tester: ['Tester', 'Test Matrix in the [key tester](key-tester.md) sees each switch.'],
  kiosk: ['Kiosk', 'A [kiosk](kiosk.md) sees each switch, and changes nothing on the keyboard.'],
} as const;

export type FeatureName = keyof typeof FEATURES;

export const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

/** Why a feature does not simply work. */
export interface Reason {
  /** The code of the problem that the hub gives. */
  readonly code: string;
  /** What the manual's cell says. */
  readonly word: string;
  readonly note: string;
}

export interface Row {
  readonly label: string;
  readonly firmware: Omit<BoardOptions, 'definition'>;
  readonly vendorId?: number;
  /** Every feature that is not named here works. */
  readonly reasons?: Partial<Record<FeatureName, Reason>>;
}

const no = ({ code, message }: Problem, word = 'No'): Reason => ({ code, word, note: message });
const name = { name: 'this keyboard' };

const NO_KNOBS = no(encoderProblems.problem('no-encoder-map'));
const NO_OPTIONS = no(lackProblems.problem('lacks-layoutOptions'));
const READ_ONLY = no(hubProblems.problem('read-only', { name: 'This keyboard' }), 'Ask');
const LOCKED = no(lockProblems.problem('keyboard-locked'));

/** The page answers this problem with its unlock dialog, and then sends the command again. */
const UNLOCK_FIRST: Reason = {
  code: LOCKED.code,
  word: 'Unlock',
  note: 'Keywright first asks you to [unlock the keyboard](vial.md#unlocking), and then it works. A layout needs that only if it changes a macro or adds the bootloader key.',
};

/** The hub cannot tell this from a keyboard on which no key is down. The page can, by key events. */
export const EMPTY_MATRIX: Reason = {
  code: 'matrix-stays-empty',
  word: 'No',
  note: 'This firmware does not let programs watch its switches. Keywright notices that at your first key, says so, and tests by what the keys type instead.',
};

/** The keys can still be tested by what they type. */
const partly = (reason: Reason): Reason => ({ ...reason, word: 'Partly' });
const noMatrix = (why: Reason): Row['reasons'] => ({ tester: partly(why), kiosk: partly(why) });
const MATRIX_TOO_OLD = noMatrix(no(matrixProblems.problem('matrix-none', name)));

const everything = (reason: Reason, ...but: FeatureName[]): Row['reasons'] =>
  Object.fromEntries(FEATURE_NAMES.flatMap((each) => (but.includes(each) ? [] : [[each, reason]])));

const FEW_SLOTS = { tapDances: 2, combos: 2, keyOverrides: 1, settings: [2, 7] };
const KEYCHRON = 0x3434;

export const FAMILIES: readonly Row[] = [
  {
    label: 'VIA 7',
    firmware: { protocol: 7 },
    reasons: { knobs: NO_KNOBS, macros: no(macroProblems.problem('no-macros')), ...MATRIX_TOO_OLD },
  },
  { label: 'VIA 8', firmware: { protocol: 8 }, reasons: { knobs: NO_KNOBS, ...MATRIX_TOO_OLD } },
  { label: 'VIA 9', firmware: { protocol: 9 }, reasons: { knobs: NO_KNOBS } },
  { label: 'VIA 10', firmware: { protocol: 10 } },
  { label: 'VIA 11', firmware: { protocol: 11 } },
  { label: 'VIA 12', firmware: { protocol: 12 } },
  { label: 'VIA 13', firmware: { protocol: 13 }, reasons: noMatrix(EMPTY_MATRIX) },
  {
    label: 'VIA newer than 13',
    firmware: { protocol: 14 },
    reasons: { ...everything(READ_ONLY), ...noMatrix(EMPTY_MATRIX) },
  },
  { label: 'Vial 0 to 2', firmware: { vial: { protocol: 2 } }, reasons: MATRIX_TOO_OLD },
  { label: 'Vial 3 to 5', firmware: { vial: { protocol: 5, ...FEW_SLOTS } } },
  { label: 'Vial 6', firmware: { vial: { protocol: 6, ...FEW_SLOTS, altRepeatKeys: 1 } } },
  {
    label: 'Vial, locked',
    firmware: { vial: { protocol: 6, ...FEW_SLOTS, altRepeatKeys: 1, unlockKeys: [[0, 0]] } },
    reasons: {
      ...{ macros: UNLOCK_FIRST, reflash: UNLOCK_FIRST, move: UNLOCK_FIRST, tester: UNLOCK_FIRST },
      kiosk: partly(LOCKED),
    },
  },
  { label: 'Keychron HE, 2025', vendorId: KEYCHRON, firmware: { keychron: { generation: 'he' } } },
  {
    label: 'Keychron HE, 2026',
    vendorId: KEYCHRON,
    firmware: { keychron: { generation: 'he-2026' } },
  },
  {
    label: 'Keychron Max',
    vendorId: KEYCHRON,
    firmware: { keychron: { generation: 'wireless' } },
  },
  { label: 'Analog keys by a device config', firmware: { config: { actuation: true } } },
  {
    label: 'ZSA',
    vendorId: 0x3297,
    firmware: { quirks: { zsa: true } },
    reasons: everything(no(zsaProblems.problem('zsa-firmware'))),
  },
];

/** Firmware that gives this answer to each request that starts with one of these bytes. */
const answering = (answer: OddAnswer, ...requests: string[]): Row['firmware'] => ({
  quirks: { requests: Object.fromEntries(requests.map((start) => [start, answer])) },
});

const EVERY_REQUEST = Array.from({ length: 0x15 }, (_, at) => (at + 1).toString(16));

/** The odd answers are spread over these rows. `tests/faults/odd-firmware.test.ts` crosses them all. */
export const ODD_FIRMWARE: readonly Row[] = [
  {
    label: 'Epomaker EK21',
    firmware: { protocol: 9, ...answering('evision', '13', 'fe') },
    reasons: { knobs: NO_KNOBS },
  },
  {
    label: 'Cidoo V65',
    firmware: { protocol: 11, ...answering('evision', '04', '13', '14', 'fe') },
    reasons: { knobs: NO_KNOBS },
  },
  {
    label: 'Rainy 75',
    firmware: answering('matrix', '02'),
    reasons: { options: NO_OPTIONS, ...noMatrix(EMPTY_MATRIX) },
  },
  {
    label: 'Keychron that sends unasked reports',
    vendorId: KEYCHRON,
    firmware: { quirks: { oneValuePerSave: true, unasked: ['a3 02', 'a3', 'a7 11', 'e1 01'] } },
  },
  { label: 'Answers everything twice', firmware: answering('twice', ...EVERY_REQUEST) },
  { label: 'Takes changes without an answer', firmware: answering('unanswered', '0f', '15') },
  { label: 'Handles keys only one by one', firmware: answering('silent', '12', '13') },
  { label: 'Handles keys only in blocks', firmware: answering('echoed', '04', '05') },
  { label: 'Does not count its layers', firmware: answering('refused', '11') },
  {
    label: 'Does not report keys',
    firmware: answering('refused', '04', '12'),
    reasons: everything(no(viaProblems.problem('keys-unreadable'))),
  },
  {
    label: 'Reports nothing but its keys',
    firmware: {
      quirks: {
        requests: {
          '14': 'echoed',
          '0e': 'silent',
          '08': 'refused',
          '02 02': 'evision',
          '02 03': 'refused',
        },
      },
    },
    reasons: {
      knobs: NO_KNOBS,
      macros: no(lackProblems.problem('lacks-macros')),
      lighting: no(menuProblems.problem('control-not-handled', { label: 'Brightness' })),
      options: NO_OPTIONS,
      ...noMatrix(no(lackProblems.problem('lacks-switchMatrix'))),
    },
  },
  {
    label: 'Takes changes only to its keys',
    firmware: {
      quirks: { requests: { '15': 'refused', '0f': 'echoed', '07': 'echoed', '03 02': 'echoed' } },
    },
    reasons: {
      knobs: no(lackProblems.problem('lacks-encoderWriting')),
      macros: no(lackProblems.problem('lacks-macroWriting')),
      lighting: no(menuProblems.problem('value-not-taken', { label: 'Brightness' })),
      options: no(lackProblems.problem('lacks-layoutOptionWriting')),
    },
  },
  {
    label: 'Refuses to store its lighting',
    firmware: answering('refused', '09'),
    reasons: { lighting: no(menuProblems.problem('menu-not-saved')) },
  },
];

export const ROWS: readonly Row[] = [...FAMILIES, ...ODD_FIRMWARE];
