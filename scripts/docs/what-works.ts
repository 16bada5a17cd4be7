// Makes the manual's page of what works on what, from the table that the tests go by.
import {
  FAMILIES,
  FEATURE_NAMES,
  type FeatureName,
  FEATURES,
  ODD_FIRMWARE,
  type Row,
  ROWS,
} from '../../tests/families/table';
import { table } from './table';

/** All features in one table would be wider than a window. */
const COLUMNS_A_TABLE = 8;

const NOTES = [
  ...new Set(
    ROWS.flatMap((row) => FEATURE_NAMES.flatMap((each) => row.reasons?.[each]?.note ?? [])),
  ),
];

function cellOf({ reasons }: Row, feature: FeatureName): string {
  const reason = reasons?.[feature];
  return reason
    ? `**${reason.word}**<sup>[${NOTES.indexOf(reason.note) + 1}](#notes)</sup>`
    : 'Yes';
}

function tablesOf(rows: readonly Row[]): string {
  return [FEATURE_NAMES.slice(0, COLUMNS_A_TABLE), FEATURE_NAMES.slice(COLUMNS_A_TABLE)]
    .map((features) =>
      table(
        ['Firmware', ...features.map((each) => FEATURES[each][0])],
        rows.map((row) => [row.label, ...features.map((each) => cellOf(row, each))]),
      ),
    )
    .join('\n\n');
}

export const whatWorks = (): string => `## Common firmware

${tablesOf(FAMILIES)}

Undo, history, updates, profiles, files and links also cover what only some keyboards have: Vial's tap
dances and settings, analog keys, and Keychron's key colours and settings.

## Unusual firmware

Some keyboards leave out a part of VIA. [Unusual firmware](unusual-firmware.md) says what Keywright
does about that. What a keyboard does not report cannot be in a snapshot, a profile, a file or a
link; the rest of the layout is. The named models are simulated from descriptions of their firmware.

${tablesOf(ODD_FIRMWARE)}

## Notes

${NOTES.map((note, at) => `${at + 1}. ${note}`).join('\n')}

Where the Tester or Kiosk column does not say "Yes", you can still test the keyboard by what its keys
type. That works with every keyboard.

## What the columns mean

${table(['Column', 'What "Yes" means'], Object.values(FEATURES))}
`;
