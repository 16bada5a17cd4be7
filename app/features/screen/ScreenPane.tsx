import Alert from '@mui/material/Alert';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import type { ScreenConfig } from '../../../protocol/formats/screen-file';
import { SideTabs } from '../../ui/SideTabs';
import type { PaneProps } from '../../workbench/pane';
import { useTransfer } from '../transfers/store';
import { TOOL_ICONS } from './icons';
import { ScreenTool } from './ScreenTool';
import { toolsOf, typesOf } from './tools';

/**
 * The chosen tool is kept outside the pane, so that it is still chosen after a look at another
 * pane.
 */
const useChosen = create<{ id?: string }>(() => ({}));

export default function ScreenPane({
  keyboard,
  screen,
}: PaneProps & { screen: ScreenConfig }): ReactNode {
  const { t } = useTranslation('screen');
  const chosen = useChosen(({ id }) => id);
  const [isPreparing, setPreparing] = useState(false);
  const transfer = useTransfer(keyboard.id, 'screen');
  const isSaving = isPreparing || transfer.status === 'saving';
  const tools = toolsOf(screen);
  const tool = tools.find((name) => name === chosen) ?? tools[0];
  const [type, ...others] = tool ? typesOf(screen, tool) : [];
  if (!tool || !type) {
    return (
      <Alert severity="info" sx={{ m: 2 }}>
        {t('noTypes')}
      </Alert>
    );
  }
  return (
    <SideTabs
      label={t('title')}
      tabs={tools.map((id) => ({ id, label: t(`tool.${id}`), icon: TOOL_ICONS[id] }))}
      value={tool}
      disabled={isSaving}
      onChange={(id) => useChosen.setState({ id })}
    >
      <ScreenTool
        key={tool}
        types={[type, ...others]}
        onPreparing={setPreparing}
        {...{ keyboard, screen, tool, isSaving }}
      />
    </SideTabs>
  );
}
