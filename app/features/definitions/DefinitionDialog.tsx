import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import TrashIcon from 'lucide-react/icons/trash';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeyboardState } from '../../../protocol/contract/state';
import type { OutputOf } from '../../../protocol/features/all';
import { isInUse } from '../../../protocol/features/definitions/in-use';
import { formatUsbIds, toVendorProductId } from '../../../protocol/usb-id';
import { call, run } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { onFirstClick } from '../../ui/second-click';
import { attempt } from '../../ui/toasts';
import DefinitionDrop from './DefinitionDrop';
import { QmkChooser } from './QmkChooser';

interface DefinitionDialogProps {
  readonly keyboard: KeyboardState;
  readonly onClose: () => void;
}

/** Unrelated boards share USB ids: this shows where the picture comes from, and changes it. */
export default function DefinitionDialog({ keyboard, onClose }: DefinitionDialogProps): ReactNode {
  const { t } = useTranslation('devices');
  const { id } = keyboard;
  const inUse = keyboard.status === 'ready' ? keyboard.definition : undefined;
  const [found, setFound] = useState<OutputOf<'definitions.candidates'>>();
  const [showsQmk, setShowsQmk] = useState(false);
  useEffect(() => {
    void attempt(async () => setFound(await call('definitions.candidates', { keyboard: id })));
  }, [id, inUse]);

  const vendorProductId = toVendorProductId(keyboard);
  return (
    <Dialog open fullWidth onClose={onClose} aria-labelledby="definition-title">
      <DialogTitle id="definition-title">{t('definition')}</DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          <Typography color="textSecondary" variant="body2">
            {t('definitionHint', { ids: formatUsbIds(keyboard) })}
          </Typography>
          <RadioGroup aria-labelledby="definition-title">
            {found?.candidates.map(({ origin, version, slot, name, fileName, maker }) => (
              <Stack
                key={[origin, version, slot].join()}
                direction="row"
                sx={{ alignItems: 'center' }}
              >
                <FormControlLabel
                  sx={{ flex: 1, py: 0.5 }}
                  control={<Radio />}
                  checked={isInUse({ origin, version, slot }, inUse)}
                  onChange={() =>
                    void run('definitions.choose', { keyboard: id, origin, version, slot })
                  }
                  label={
                    <Described
                      name={name}
                      details={[t(`origin.${origin}`, { maker }), version, fileName]}
                    />
                  }
                />
                {origin === 'draft' && (
                  <IconButton
                    aria-label={t('removeDraft', { name })}
                    onClick={onFirstClick(() =>
                      run('definitions.removeDraft', { version, vendorProductId, slot }),
                    )}
                  >
                    <Icon icon={TrashIcon} />
                  </IconButton>
                )}
              </Stack>
            ))}
            {inUse?.qmk && (
              <FormControlLabel
                sx={{ py: 0.5 }}
                checked
                control={<Radio />}
                label={
                  <Described
                    name={inUse.definition.name}
                    details={[t('origin.qmk'), inUse.qmk.folder, inUse.qmk.layout]}
                  />
                }
              />
            )}
          </RadioGroup>
          {!keyboard.isVirtual &&
            !found?.candidates.some(({ origin }) => origin === 'keyboard') && (
              <Button
                sx={{ alignSelf: 'start' }}
                aria-expanded={showsQmk}
                onClick={() => setShowsQmk(!showsQmk)}
              >
                {t('finding:chooseQmk')}
              </Button>
            )}
          {showsQmk && <QmkChooser keyboard={keyboard} />}
          {found?.problem && <ProblemAlert severity="warning" problem={found.problem} />}
          <DefinitionDrop keyboardId={id} />
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('common:close')}</Button>
      </DialogActions>
    </Dialog>
  );
}

function Described(props: { name: string; details: readonly (string | undefined)[] }): ReactNode {
  return (
    <>
      {props.name}{' '}
      <Typography component="span" color="textSecondary" variant="body2" sx={{ display: 'block' }}>
        {props.details.filter(Boolean).join(' · ')}
      </Typography>
    </>
  );
}
