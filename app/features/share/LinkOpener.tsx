import { useLocation, useNavigate } from '@remix-run/react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readLink } from '../../../protocol/formats/share/link';
import { type Problem, toProblem } from '../../../protocol/problem';
import { openInEditor } from '../../connection/open-in-editor';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { useLatest } from '../../ui/use-latest';

const MAX_NAME_LENGTH = 60;

/** Opens the layout in the page's address. A link that fails stays there, so that a reload tries again. */
export default function LinkOpener(): ReactNode {
  const { t } = useTranslation('share');
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<Problem>();
  const leave = useLatest(() => navigate({ pathname: '/', search }, { replace: true }));
  const open = useLatest(async () => {
    const { name } = readLink(t('name'), hash);
    const keyboard = typeof name === 'string' ? name.trim().slice(0, MAX_NAME_LENGTH) : '';
    await openInEditor(keyboard ? t('nameFor', { replace: { keyboard } }) : t('name'), hash);
  });

  useEffect(() => {
    let isCurrent = true;
    setProblem(undefined);
    open.current().then(
      () => isCurrent && leave.current(),
      (error: unknown) => isCurrent && setProblem(toProblem(error)),
    );
    return () => void (isCurrent = false);
  }, [hash, open, leave]);

  return (
    problem && (
      <ProblemAlert
        problem={problem}
        sx={{ borderRadius: 0, flex: 'none' }}
        closeText={t('common:close')}
        onClose={() => leave.current()}
      />
    )
  );
}
