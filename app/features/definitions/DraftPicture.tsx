import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { visibleKeys } from '../../../protocol/definitions/layout';
import type { Key, Layouts } from '../../../protocol/definitions/types';
import { KeyboardView } from '../../keyboard/KeyboardView';
import type { KeyFace } from '../../keyboard/model';
import { Wiring } from '../../keyboard/Wiring';
import { positionFace } from './position-face';
import type { Flaw } from './review';

interface DraftPictureProps {
  readonly name: string;
  readonly layouts: Layouts;
  readonly choices: readonly number[];
  readonly flaws: readonly Flaw[];
  /** When it is set, only this flaw is marked on the picture. */
  readonly chosen?: Flaw;
  readonly showsMatrix: boolean;
}

const FLAW_COLORS = { legend: '#b3362c', outside: '#b3362c', twice: '#e0a63a', overlap: '#e0a63a' };

export function DraftPicture(props: DraftPictureProps): ReactNode {
  const { name, layouts, choices, flaws, chosen, showsMatrix } = props;
  const { t } = useTranslation('design');
  const keys = useMemo(() => visibleKeys(layouts, choices), [layouts, choices]);
  const visible = new Set(keys);
  const shown = (chosen ? [chosen] : flaws).filter((flaw) =>
    flaw.keys.every((k) => visible.has(k)),
  );

  function face(key: Key): KeyFace {
    const plain = positionFace(key, t);
    const [first, ...more] = shown.filter((flaw) => flaw.keys.includes(key));
    if (!first) return { ...plain, dimmed: chosen !== undefined };
    const kinds = new Set([first, ...more].map(({ kind }) => t(`kind.${kind}`)));
    const tooltip = [...kinds].join(', ');
    const color = FLAW_COLORS[first.kind];
    return { ...plain, name: `${plain.name}: ${tooltip}`, tooltip, mark: 'error', color };
  }

  return (
    <KeyboardView keys={keys} label={t('picture', { name })} face={face}>
      {showsMatrix && <Wiring keys={keys} />}
    </KeyboardView>
  );
}
