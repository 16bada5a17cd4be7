import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { FileDrop } from '../../ui/FileDrop';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { readTextFile } from '../../ui/read-file';
import { showToast } from '../../ui/toasts';
import { useZip } from './use-zip';

/** Takes a definition file, or a maker's zip, for one keyboard. */
export default function DefinitionDrop({ keyboardId }: { keyboardId: string }): ReactNode {
  const { t } = useTranslation('devices');
  const problemText = useProblemText();
  const [refusal, setRefusal] = useState<{ problem: Problem; file: File }>();
  const zip = useZip();

  async function add(given: File, anyway: boolean): Promise<void> {
    setRefusal(undefined);
    let file = given;
    try {
      const picked = await zip.open(given, [keyboardId]);
      if (!picked) return;
      file = picked;
      const input = { fileName: file.name, text: await readTextFile(file), keyboard: keyboardId };
      const added = await call('definitions.addDraft', { ...input, anyway });
      const { name, version, warnings, replacement } = added;
      const notes = [...(replacement ? [replacement] : []), ...warnings.slice(0, 3)];
      const text = [t('draftAdded', { name, version }), ...notes.map(problemText)];
      showToast({ severity: warnings.length > 0 ? 'warning' : 'success', text: text.join(' ') });
    } catch (error) {
      setRefusal({ problem: toProblem(error), file });
    }
  }

  const anywayButton = refusal?.problem.code === 'other-ids' && (
    <Button color="inherit" onClick={() => void add(refusal.file, true)}>
      {t('useAnyway')}
    </Button>
  );
  return (
    <Stack spacing={1.5} sx={{ width: '100%', textAlign: 'left' }}>
      <FileDrop
        hint={t('dropDefinition')}
        label={t('chooseFile')}
        onFiles={([file]) => file && void add(file, false)}
      />
      {refusal && <ProblemAlert problem={refusal.problem} action={anywayButton} />}
      {zip.dialog}
    </Stack>
  );
}
