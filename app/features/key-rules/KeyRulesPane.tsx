import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SideTabs } from '../../ui/SideTabs';
import type { PaneProps } from '../../workbench/pane';
import { RuleList } from './RuleList';

const KINDS = ['keyOverrides', 'altRepeatKeys'] as const;

export default function KeyRulesPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('key-rules');
  const [chosen, setChosen] = useState<string>();
  const kinds = KINDS.filter((each) => keyboard.capabilities.entries?.[each]);
  const kind = kinds.find((each) => each === chosen) ?? kinds[0];
  if (!kind) return null;
  const list = <RuleList key={kind} {...{ keyboard, kind }} />;
  if (kinds.length === 1) return list;
  const tabs = kinds.map((id) => ({ id, label: t(`${id}.title`) }));
  return (
    <SideTabs label={t('title')} tabs={tabs} value={kind} onChange={setChosen}>
      {list}
    </SideTabs>
  );
}
