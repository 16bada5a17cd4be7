import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { System } from '../../../protocol/layout/systems/bases';
import { otherSystem, SYSTEM_NAMES, SYSTEMS } from '../../../protocol/layout/systems/layers';
import { run } from '../../connection/store';
import type { PaneProps } from '../../workbench/pane';
import styles from './Systems.module.css';

const MODES = ['auto', 'none', 'chosen'] as const;
type Mode = (typeof MODES)[number];

/** Lets the user say which layers are Mac's and Windows's, where we cannot know or are wrong. */
export default function SystemsDialog(props: PaneProps & { onClose: () => void }): ReactNode {
  const { keyboard, onClose } = props;
  const { t } = useTranslation('systems');
  const { id, layerCount, systems } = keyboard;
  const [mode, setMode] = useState<Mode>(
    !systems?.isChosen ? 'auto' : systems.bases ? 'chosen' : 'none',
  );
  const [bases, setBases] = useState(
    systems?.layers && systems.bases ? systems.bases : { mac: 0, windows: layerCount > 2 ? 2 : 1 },
  );

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const input = { keyboard: id, bases: mode === 'chosen' ? bases : mode };
    if (await run('systems.choose', input)) onClose();
  }

  /** Choosing the other system's layer makes the two change places. */
  function choose(system: System, layer: number): void {
    const other = otherSystem(system);
    setBases({
      ...bases,
      ...(bases[other] === layer && { [other]: bases[system] }),
      [system]: layer,
    });
  }

  const found = systems?.bases ? t('found', { replace: systems.bases }) : t('notFound');
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <form onSubmit={(event) => void submit(event)}>
        <DialogTitle>{t('title')}</DialogTitle>
        <DialogContent>
          <p className={styles.hint}>
            {t('intro')} {!systems?.isChosen && found}
          </p>
          <RadioGroup
            aria-label={t('title')}
            value={mode}
            onChange={(_, value) => setMode(value as Mode)}
          >
            {MODES.map((each) => (
              <FormControlLabel
                key={each}
                value={each}
                control={<Radio />}
                label={t(`mode.${each}`)}
              />
            ))}
          </RadioGroup>
          <div className={styles.layers}>
            {SYSTEMS.map((system) => (
              <TextField
                key={system}
                select
                fullWidth
                size="small"
                disabled={mode !== 'chosen'}
                label={SYSTEM_NAMES[system]}
                value={bases[system]}
                slotProps={{ select: { native: true } }}
                onChange={({ target }) => choose(system, Number(target.value))}
              >
                {Array.from({ length: layerCount }, (_, layer) => (
                  <option key={layer} value={layer}>
                    {t('keymap:layerNumber', { layer })}
                  </option>
                ))}
              </TextField>
            ))}
          </div>
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained">
            {t('save')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
