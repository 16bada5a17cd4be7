import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Source } from '../../../protocol/diagnosis/evidence';

/** What this kind of test can and cannot see. */
export function Sampling({
  source,
  intervalMs,
}: {
  source: Source;
  intervalMs?: number;
}): ReactNode {
  const { t } = useTranslation('tester');
  if (source === 'events') return t('sampling.events');
  return intervalMs === undefined ? t('sampling.waiting') : t('sampling.matrix', { intervalMs });
}
