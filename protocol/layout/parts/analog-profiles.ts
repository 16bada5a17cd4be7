// The `actuation` part of a keyboard with analog profiles. It has a member of its own in files, since a
// program that knows only `actuation` would take the active profile's values for all there is.
import type { Actuation } from '../actuation';
import { analogChanges, mergeProfiles } from '../analog/difference';
import { loadProfiles, saveProfiles } from '../analog/file';
import { profileProblems as problems } from '../analog/problems';
import { actuationOf } from '../analog/view';
import { type AnalogWording, placeWords, valueWords } from '../analog/words';
import { type Board, matrixOf } from '../board';
import type { PartFormat } from '../part-format';
import { exactKeyWords } from '../words/key-words';
import { englishFor } from '../words/wording';
import { hasOtherMatrix } from './keys';

export const analogEnglishFor = (board: Board): AnalogWording => ({
  text: ({ message }) => message,
  cols: matrixOf(board).cols,
  keycodeName: (keycode) => exactKeyWords(keycode, englishFor(board)),
});

/** `plain` is the format for keyboards that have one set of values. */
export const withAnalogProfiles = (plain: PartFormat<Actuation>): PartFormat<Actuation> => ({
  ...plain,

  save: (value, board, warn) =>
    value.analogProfiles
      ? { keywright: { analogProfiles: saveProfiles(value.analogProfiles, board, warn) } }
      : plain.save(value, board, warn),

  check(fileCheck, current) {
    const { file, note } = fileCheck;
    const [given, held] = [file.keywright?.analogProfiles, current?.analogProfiles];
    if (!held) {
      if (given !== undefined) note(problems.problem('analog-left-out'));
      return plain.check(fileCheck, current);
    }
    if (file.actuation !== undefined) note(problems.problem('analog-other-kind'));
    if (given === undefined) return undefined;
    if (hasOtherMatrix(fileCheck)) return void note(problems.problem('analog-other-matrix'));
    return actuationOf(loadProfiles(fileCheck, given, held));
  },

  diff(from, to, board, whole) {
    if (!from.analogProfiles || !to.analogProfiles) return plain.diff(from, to, board, whole);
    const wording = analogEnglishFor(board);
    return analogChanges(from.analogProfiles, to.analogProfiles).map((analog) => ({
      part: 'actuation',
      label: placeWords(analog, wording),
      from: valueWords(analog, 'from', wording),
      to: valueWords(analog, 'to', wording),
      analog,
    }));
  },

  merge(versions, choose) {
    const { from, to, held } = versions;
    if (!from.analogProfiles || !to.analogProfiles || !held.analogProfiles) {
      return plain.merge(versions, choose);
    }
    const profiles = {
      from: from.analogProfiles,
      to: to.analogProfiles,
      held: held.analogProfiles,
    };
    return actuationOf(mergeProfiles(profiles, choose));
  },
});
