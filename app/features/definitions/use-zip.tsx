import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ZippedDefinition } from '../../../protocol/features/definitions/zip';
import { isZip, MAX_ZIP_BYTES } from '../../../protocol/formats/zip';
import type { Problem } from '../../../protocol/problem';
import { formatUsbIds, fromVendorProductId } from '../../../protocol/usb-id';
import { call } from '../../connection/store';
import { Dropdown } from '../../ui/controls';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { readFileBytes } from '../../ui/read-file';
import styles from './Finding.module.css';
import { Preview } from './Preview';

const SHOWN_FAULTS = 3;

interface Question {
  readonly zipName: string;
  readonly choices: readonly [ZippedDefinition, ...ZippedDefinition[]];
  readonly doFit: boolean;
  readonly faults: readonly Problem[];
  readonly answer: (chosen: ZippedDefinition | undefined) => void;
}

export interface ZipOpener {
  /**
   * The file itself, or from a zip the definition that fits one of the keyboards. Where that is not
   * clear it asks, and resolves to undefined if the user cancels.
   */
  readonly open: (file: File, keyboardIds: readonly string[]) => Promise<File | undefined>;
  readonly dialog: ReactNode;
}

export function useZip(): ZipOpener {
  const [question, setQuestion] = useState<Question>();

  async function open(file: File, keyboardIds: readonly string[]): Promise<File | undefined> {
    const start = await readFileBytes(new File([file.slice(0, 4)], file.name), 4);
    if (!isZip(start)) return file;
    const zip = await import('../../../protocol/features/definitions/zip');
    const bytes = await readFileBytes(file, MAX_ZIP_BYTES);
    const { definitions, faults } = zip.definitionsInZip(file.name, bytes);
    const keyboards = await Promise.all(
      keyboardIds.map((keyboard) => call('definitions.wanted', { keyboard })),
    );
    const fitting = zip.fittingDefinitions(definitions, keyboards);
    const doFit = fitting.length > 0;
    const [first, ...others] = doFit ? fitting : definitions;
    const isClear = others.length === 0 && (doFit || faults.length === 0);
    const chosen =
      !first || isClear
        ? first
        : await new Promise<ZippedDefinition | undefined>((answer) =>
            setQuestion({ zipName: file.name, choices: [first, ...others], doFit, faults, answer }),
          ).finally(() => setQuestion(undefined));
    return chosen && new File([chosen.text], chosen.fileName);
  }

  return { open, dialog: question && <ZipDialog {...question} /> };
}

function ZipDialog({ zipName, choices, doFit, faults, answer }: Question): ReactNode {
  const { t } = useTranslation('finding');
  const titleId = useId();
  const [path, setPath] = useState<string>();
  const chosen = choices.find((each) => each.path === path) ?? choices[0];
  const { name, vendorProductId, layouts } = chosen.definition;
  return (
    <Dialog open fullWidth onClose={() => answer(undefined)} aria-labelledby={titleId}>
      <DialogTitle id={titleId}>{t('zip.title')}</DialogTitle>
      <DialogContent className={styles.steps}>
        <p>{doFit ? t('zip.several', { file: zipName }) : t('zip.none', { file: zipName })}</p>
        <div className={styles.field}>
          <Dropdown
            labelId={titleId}
            value={chosen.path}
            choices={choices.map((each) => ({
              value: each.path,
              label: `${each.definition.name} · ${each.path}`,
            }))}
            onChange={setPath}
          />
          {chosen.version} · {formatUsbIds(fromVendorProductId(vendorProductId))}
        </div>
        <Preview layouts={layouts} label={t('picture', { name })} />
        {faults.slice(0, SHOWN_FAULTS).map((fault, at) => (
          <ProblemAlert key={at} severity="warning" role="note" problem={fault} />
        ))}
      </DialogContent>
      <DialogActions>
        <Button onClick={() => answer(undefined)}>{t('common:cancel')}</Button>
        <Button variant="contained" onClick={() => answer(chosen)}>
          {t('zip.take')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
