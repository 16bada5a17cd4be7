import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import { type ReactNode, useId, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useKeycapTheme } from '../../keyboard/use-keycap-theme';
import { useKeys } from '../../keyboard/use-keys';
import { Waiting } from '../../ui/Boundary';
import { downloadBlob, downloadText } from '../../ui/download';
import { attempt } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import styles from './CheatSheet.module.css';
import { pngOf, urlOf } from './sheet-png';
import { drawSheet, type Sheet } from './sheet-svg';
import { useSheetLayers } from './use-sheet-layers';

const NAME_CHARS = 60;

export default function CheatSheetDialog({
  keyboard,
  onClose,
}: PaneProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('cheat-sheet');
  const titleId = useId();
  const [isColored, setColored] = useState(false);
  const theme = useKeycapTheme();
  const keys = useKeys(keyboard);
  const layers = useSheetLayers(keyboard);
  const { name } = keyboard;
  const sheet =
    layers &&
    drawSheet({
      title: name,
      footer: t('footer'),
      keys,
      layers,
      theme: isColored ? theme : undefined,
    });
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['keyboard'];
  const fileName = `${[...words.join('_')].slice(0, NAME_CHARS).join('')}.cheat-sheet`;

  const action = (label: string, act: (sheet: Sheet) => unknown, isMain = false): ReactNode => (
    <Button
      variant={isMain ? 'contained' : 'outlined'}
      disabled={!sheet}
      onClick={() => sheet && void attempt(() => act(sheet))}
    >
      {label}
    </Button>
  );

  return (
    <Dialog open fullWidth maxWidth="lg" onClose={onClose} aria-labelledby={titleId}>
      <DialogTitle id={titleId}>{t('title')}</DialogTitle>
      <DialogContent
        tabIndex={0}
        role="group"
        aria-labelledby={titleId}
        className={styles.backdrop}
      >
        {sheet ? <img src={urlOf(sheet)} alt={t('picture', { name })} /> : <Waiting />}
      </DialogContent>
      <DialogActions>
        <FormControlLabel
          label={t('colors')}
          sx={{ ml: 0, mr: 'auto' }}
          control={
            <Checkbox size="small" checked={isColored} onChange={(_, isOn) => setColored(isOn)} />
          }
        />
        <Button onClick={onClose}>{t('close')}</Button>
        {action(t('svg'), ({ svg }) => downloadText(`${fileName}.svg`, svg, 'image/svg+xml'))}
        {action(t('png'), async (shown) => downloadBlob(`${fileName}.png`, await pngOf(shown)))}
        {action(t('print'), () => window.print(), true)}
      </DialogActions>
      {sheet && <PrintedPage sheet={sheet} />}
    </Dialog>
  );
}

/** While it is mounted, printing gives the sheet alone, from the browser's own menu too. */
function PrintedPage({ sheet }: { sheet: Sheet }): ReactNode {
  const orientation = sheet.widthPx > sheet.heightPx ? 'landscape' : 'portrait';
  return createPortal(
    <div className={styles.page}>
      <style>{`@page { size: ${orientation}; margin: 8mm }`}</style>
      <img src={urlOf(sheet)} alt="" />
    </div>,
    document.body,
  );
}
