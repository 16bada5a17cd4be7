import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isWired } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { encoderProblems } from '../../../protocol/features/encoders/problems';
import { run } from '../../connection/store';
import { KeycodeField } from '../../keycodes/KeycodeField';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { keycodeOf } from '../../keycodes/use-keymap-face';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Row, Rows } from '../../ui/Rows';
import type { PaneProps } from '../../workbench/pane';

interface EncoderPaneProps extends PaneProps {
  readonly layer: number;
  readonly knob: Key;
}

export default function EncoderPane({ keyboard, layer, knob }: EncoderPaneProps): ReactNode {
  const { t } = useTranslation('keymap');
  const keycodes = useKeycodes(keyboard);
  const { id, encoders, definition } = keyboard;
  const { row, col, ei: encoder = 0 } = knob;
  const turns = encoders?.status === 'ready' ? encoders.value[encoder]?.[layer] : undefined;

  const field = (
    label: string,
    value: number | undefined,
    onChange: (keycode: number) => Promise<boolean>,
  ): ReactNode => (
    <Row label={label}>
      {(labelId) => <KeycodeField {...{ keycodes, labelId, value, onChange }} />}
    </Row>
  );
  const turn = (label: string, clockwise: boolean): ReactNode =>
    field(label, turns?.[Number(clockwise)], (keycode) =>
      run('encoders.set', { keyboard: id, layer, encoder, clockwise, keycode }),
    );

  return (
    <Rows>
      {encoders?.status === 'unsupported' ? (
        <ProblemAlert severity="info" problem={encoderProblems.problem('no-encoder-map')} />
      ) : encoders?.status === 'failed' ? (
        <ProblemAlert problem={encoders.problem} />
      ) : (
        <>
          {turn(t('counterclockwise'), false)}
          {turn(t('clockwise'), true)}
        </>
      )}
      {isWired(knob, definition.definition.matrix) &&
        field(t('press'), keycodeOf(keyboard, layer, knob), (keycode) =>
          run('keymap.set', { keyboard: id, layer, row, col, keycode }),
        )}
    </Rows>
  );
}
