import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SnapshotEntry } from '../../../../protocol/features/backups';
import { call } from '../../../connection/store';
import { Row } from '../../../ui/Rows';
import type { PaneProps } from '../../../workbench/pane';
import backups from '../Backups.module.css';
import { useAnswer } from '../use-answer';
import { movableSnapshot } from './movable';
import { MoveDialog } from './MoveDialog';

const latestOfEach = (): Promise<SnapshotEntry[]> => call('move.sources', {});

/** A row of Save + Load for each other model that history knows, so that moving needs no file. */
export function OtherKeyboards({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('move');
  const [chosen, setChosen] = useState<string>();
  const answer = useAnswer(latestOfEach, keyboard.history?.revision);
  const others =
    answer.status === 'ready' ? answer.value.filter(({ model }) => model !== keyboard.model) : [];
  if (others.length === 0) return null;
  return (
    <>
      <Row label={t('otherRow')} hint={t('otherHint')}>
        {(labelId) => (
          <div role="group" aria-labelledby={labelId} className={backups.saving}>
            {others.map(({ id, keyboardName }) => (
              <Button key={id} variant="outlined" onClick={() => setChosen(id)}>
                {keyboardName}
              </Button>
            ))}
          </div>
        )}
      </Row>
      {chosen && (
        <MoveDialog
          keyboard={keyboard}
          movable={movableSnapshot(keyboard.id, chosen)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
