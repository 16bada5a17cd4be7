import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Key } from '../../../protocol/definitions/types';
import { useLegendTranslator } from '../../i18n/legends';
import { KeyboardView } from '../../keyboard/KeyboardView';
import { type KeyFace, keyId } from '../../keyboard/model';
import { HELD_COLOR } from '../../keyboard/themes';
import { type Standard, STANDARDS } from '../../settings/tester';
import { Dropdown } from '../../ui/controls';
import { Row, Rows } from '../../ui/Rows';
import type { Board } from '../tester/board';
import { watchKeyEvents } from '../tester/key-events';
import { type Size, SIZES, standardBoard } from '../tester/standard-boards';
import { withObservations } from './held-keys';

const SIZE_NAMES = { full: '100%', tkl: 'TKL', 75: '75%', 65: '65%', 60: '60%' };
const LAYOUTS = STANDARDS.flatMap((standard) =>
  SIZES.map((size) => ({ value: { standard, size }, label: `${standard} ${SIZE_NAMES[size]}` })),
);
const NOTHING: ReadonlySet<string> = new Set();

interface Layout {
  readonly standard: Standard;
  readonly size: Size;
}

interface Dummy {
  readonly layout: Layout;
  readonly board: Board;
  readonly selected: ReadonlySet<string>;
  setLayout(layout: Layout): void;
  select(ids: string[]): void;
}

/** A picture with no keyboard behind it, on which to try drawing, selecting and key events. */
export function useDummy(): Dummy {
  const [layout, setLayout] = useState<Layout>(
    LAYOUTS[0]?.value ?? { standard: 'ANSI', size: 'full' },
  );
  const [selected, setSelected] = useState(NOTHING);
  return {
    layout,
    board: useMemo(() => standardBoard(layout.standard, layout.size), [layout]),
    selected,
    setLayout: (next) => (setLayout(next), setSelected(NOTHING)),
    select: (ids) => setSelected(new Set(ids)),
  };
}

export function DummyPicture({ dummy }: { dummy: Dummy }): ReactNode {
  const { t } = useTranslation('debug');
  const { board, selected, select } = dummy;
  const [held, setHeld] = useState(NOTHING);
  useEffect(
    () =>
      watchKeyEvents(
        (observations) => setHeld((before) => withObservations(before, observations)),
        () => true,
      ),
    [],
  );
  const translateLegend = useLegendTranslator();
  const byKey = new Map(board.keys.map((each) => [each.key, each]));
  const face = (key: Key): KeyFace => {
    const { legend = { label: '' }, signal = '' } = byKey.get(key) ?? {};
    const pressed = held.has(signal);
    const label = translateLegend(legend.label);
    return { ...legend, label, name: signal, pressed, color: pressed ? HELD_COLOR : undefined };
  };
  return (
    <KeyboardView
      keys={board.picture}
      label={t('tools.dummy')}
      face={face}
      selection="multiple"
      selected={selected}
      onSelect={select}
    />
  );
}

export function DummyControls({ dummy }: { dummy: Dummy }): ReactNode {
  const { t } = useTranslation('debug');
  const { layout, setLayout, board, selected } = dummy;
  const names = board.keys.filter(({ key }) => selected.has(keyId(key))).map((key) => key.signal);
  return (
    <Rows>
      <Row label={t('dummy.layout')} hint={t('dummy.hint')}>
        {(labelId) => (
          <Dropdown labelId={labelId} value={layout} choices={LAYOUTS} onChange={setLayout} />
        )}
      </Row>
      <Row label={t('dummy.selected')} hint={names.join(', ')}>
        {(labelId) => <output aria-labelledby={labelId}>{names.length}</output>}
      </Row>
    </Rows>
  );
}
