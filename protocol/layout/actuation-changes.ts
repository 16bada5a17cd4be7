import type { Problem } from '../problem';
import {
  type Actuation,
  type Ap,
  difference,
  DKS_POINTS,
  type DksEntry,
  isAt,
  type Rt,
} from './actuation';
import { type Board, positionOf } from './board';
import type { Change, ChangeWords } from './change';
import { actuationPhrases } from './words/problems';
import { englishFor, keyName } from './words/wording';

const say = actuationPhrases.problem;

const apWords = (value?: Ap): Problem => (value ? say('analog-ap', value) : say('analog-off'));

function rtWords(value?: Rt): Problem {
  if (!value) return say('analog-off');
  const { enabled, crtEnabled, rt1, rt2 } = value;
  return say(`analog-rt-${enabled ? 'on' : 'off'}${crtEnabled ? '-continuous' : ''}`, { rt1, rt2 });
}

function dksWords(board: Board, entry?: DksEntry): Problem {
  if (!entry) return say('analog-off');
  const signs = { hold: '–', down: '↓', up: '↑', tap: '•' };
  const keys = entry.actions.map(({ key, points }) => {
    const steps = points.map((at) => signs[DKS_POINTS[at] ?? 'hold']);
    return `${keyName(key, englishFor(board))} (${steps.join(' ')})`;
  });
  return say('analog-dks', { keys: keys.join(', '), travels: entry.actuation.join(' / ') });
}

function changeOf(label: string, words: ChangeWords, key?: { row: number; col: number }): Change {
  const place = key && { key: { row: key.row, col: key.col } };
  return {
    part: 'actuation',
    label,
    ...place,
    from: words.from.message,
    to: words.to.message,
    words,
  };
}

/** The differences of analog keys that have a record each, and no profiles. */
export function diffActuation(from: Actuation, to: Actuation, board: Board): Change[] {
  const { ap, rt, cleared, set } = difference(from, to);
  const ofKey = (table: string, at: number, words: ChangeWords): Change => {
    const key = positionOf(board, 0, at);
    return changeOf(`${table} ${key.row},${key.col}`, words, key);
  };
  const [apLabel, rtLabel] = [say('analog-ap-label'), say('analog-rt-label')];
  const switched: Change = {
    part: 'actuation',
    label: 'AP',
    from: `${+from.apEnabled}`,
    to: `${+to.apEnabled}`,
    isSwitch: true,
  };
  return [
    ...(from.apEnabled === to.apEnabled ? [] : [switched]),
    ...ap.map(([at, value]) =>
      ofKey('AP', at, { label: apLabel, from: apWords(from.ap[at]), to: apWords(value) }),
    ),
    ...rt.map(([at, value]) =>
      ofKey('RT', at, { label: rtLabel, from: rtWords(from.rt[at]), to: rtWords(value) }),
    ),
    ...[...cleared, ...set].map((place) => {
      const { layer, row, col } = place;
      const wordsIn = ({ dks }: Actuation): Problem =>
        dksWords(
          board,
          dks.find((entry) => isAt(entry, place)),
        );
      const words = {
        label: say('analog-dks-label', { layer }),
        from: wordsIn(from),
        to: wordsIn(to),
      };
      return changeOf(`DKS L${layer} ${row},${col}`, words, place);
    }),
  ];
}
