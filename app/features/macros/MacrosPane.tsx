import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MacroState } from '../../../protocol/features/macros/state';
import { macroFormatOf, parseScript } from '../../../protocol/macros';
import { lastingId } from '../../connection/lasting-id';
import { run } from '../../connection/store';
import { useHost, useIsHostLoading } from '../../keycodes/host-layout';
import { macroTitle } from '../../keycodes/use-layer-name';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { type SideTab, SideTabs } from '../../ui/SideTabs';
import type { PaneProps } from '../../workbench/pane';
import { changeSession, chooseMacro, useEditSession } from './drafts';
import { summaryOf } from './labels';
import { MacroEditor } from './MacroEditor';
import styles from './Macros.module.css';
import { Damaged, Interrupted } from './Recovery';

export default function MacrosPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation();
  const { id, macros } = keyboard;
  const isHostLoading = useIsHostLoading();
  if (macros?.status === 'ready' && !isHostLoading) {
    const { interrupted, isDamaged } = macros.value;
    if (interrupted) return <Interrupted keyboardId={id} save={interrupted} />;
    if (isDamaged) return <Damaged keyboardId={id} macros={macros.value.macros} />;
    return <MacroList keyboard={keyboard} state={macros.value} />;
  }
  return (
    <div className={styles.notice}>
      {macros?.status === 'failed' ? (
        <>
          <ProblemAlert problem={macros.problem} />
          <Button variant="contained" onClick={() => void run('macros.reload', { keyboard: id })}>
            {t('common:tryAgain')}
          </Button>
        </>
      ) : (
        <p role="status">{t('common:loading')}</p>
      )}
    </div>
  );
}

function MacroList({ keyboard, state }: PaneProps & { state: MacroState }): ReactNode {
  const { t } = useTranslation('macros');
  const { numbering, capabilities, names } = keyboard;
  const id = lastingId(keyboard);
  const [isRecording, setRecording] = useState(false);
  const { index, setAside } = useEditSession(id);
  const format = useMemo(
    () => macroFormatOf({ numbering, capabilities }),
    [numbering, capabilities],
  );
  const host = useHost();
  const macros = useMemo(
    () =>
      state.macros.map((macro) =>
        host && macro.script ? { ...macro, script: host.showScript(macro.script, format) } : macro,
      ),
    [state.macros, format, host],
  );
  const tabs = useMemo(
    () =>
      macros.map(({ script }, at) => ({
        id: String(at),
        label: macroTitle(names?.macros, at),
        detail:
          script === undefined
            ? t('unreadable')
            : summaryOf(parseScript(script, format).steps, { numbering, host: host?.legends }),
      })),
    [macros, names, format, numbering, host, t],
  );
  const macro = macros[index];
  const isMissing = !macro;

  useEffect(() => {
    changeSession(id, () => ({ isOpen: true }));
    return () => changeSession(id, () => ({ isOpen: false }));
  }, [id]);
  // New firmware may have fewer macros.
  useEffect(() => {
    if (isMissing) chooseMacro(id, 0);
  }, [id, isMissing]);

  const markUnsaved = (tab: SideTab, at: number): SideTab =>
    setAside.some(({ slot }) => slot.index === at) ? { ...tab, detail: t('modified') } : tab;
  return (
    <div data-macros-pane className={styles.pane}>
      <SideTabs
        label={t('title')}
        tabs={tabs.map(markUnsaved)}
        value={String(index)}
        disabled={isRecording}
        onChange={(chosen) => chooseMacro(id, Number(chosen))}
      >
        {macro && (
          <MacroEditor
            key={index}
            {...{ keyboard, format, state, index, macro, isRecording }}
            onRecording={setRecording}
          />
        )}
      </SideTabs>
    </div>
  );
}
