import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';

/** What the user should know about this keyboard's firmware or definition. */
export function Notices({ keyboard }: { keyboard: ReadyKeyboard }): ReactNode {
  const { t } = useTranslation('devices');
  const [closed, setClosed] = useState<readonly string[]>([]);
  const allowWrites = (
    <Button
      color="inherit"
      variant="outlined"
      onClick={() => void run('keyboards.allowWrites', { keyboard: keyboard.id })}
    >
      {t('allowWrites')}
    </Button>
  );
  return keyboard.notices.map((problem) => {
    const locks = problem.code === 'newer-protocol';
    if (closed.includes(problem.message) || (locks && !keyboard.isReadOnly)) return null;
    return (
      <ProblemAlert
        key={problem.message}
        problem={problem}
        severity={locks ? 'warning' : 'info'}
        sx={{ flex: 'none', borderRadius: 0, py: 0.25 }}
        action={locks ? allowWrites : undefined}
        closeText={t('common:close')}
        onClose={() => setClosed([...closed, problem.message])}
      />
    );
  });
}
