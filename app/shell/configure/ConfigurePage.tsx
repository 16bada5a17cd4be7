import { lazy, type ReactNode, useEffect, useState } from 'react';
import { withoutFiles } from '../../../protocol/contract/open-file';
import type { KeyboardState } from '../../../protocol/contract/state';
import { useConnection, useSelectedKeyboard } from '../../connection/store';
import { HistoryNotice } from '../../features/backups/HistoryNotice';
import { CheatSheetButton } from '../../features/cheat-sheet/CheatSheetButton';
import { ComboNotice } from '../../features/combos/ComboNotice';
import { VirtualDisplays } from '../../features/demo/VirtualDisplays';
import { FileNotice } from '../../features/editor/FileNotice';
import { KeyboardBadge } from '../../features/keyboards/KeyboardBadge';
import { KeyboardProblem } from '../../features/keyboards/KeyboardProblem';
import { Loader } from '../../features/keyboards/Loader';
import { Notices } from '../../features/keyboards/Notices';
import { LayerHints } from '../../features/layers/LayerHints';
import { LayerMenu } from '../../features/layers/LayerMenu';
import { askName, Naming } from '../../features/names/Naming';
import { MyLayoutNotice, ProfileBadge } from '../../features/profiles/ProfileBadge';
import { RecipesButton } from '../../features/recipes/RecipesButton';
import { UndoButtons } from '../../features/undo/UndoButtons';
import { Boundary } from '../../ui/Boundary';
import { resetEditing } from '../../workbench/editing';
import { LayerControl } from '../../workbench/LayerControl';
import { useIsPictureFirst } from '../../workbench/use-is-picture-first';
import { Workbench } from '../../workbench/Workbench';
import styles from '../../workbench/Workbench.module.css';
import { PANE_SOURCES } from './panes';

const AbsentKeyboard = lazy(() => import('../../features/keyboards/AbsentKeyboard'));
const Systems = lazy(() => import('../../features/systems/Systems'));

function NoKeyboard(): ReactNode {
  const shown = useConnection(({ shown, hub }) => withoutFiles(hub?.keyboards)[0] && shown);
  if (!shown) return <Loader isConnecting={false} />;
  return (
    <Boundary>
      <AbsentKeyboard shown={shown} />
    </Boundary>
  );
}

function Header({ keyboard, hasTools }: { keyboard: KeyboardState; hasTools: boolean }): ReactNode {
  // A badge that was there while the keyboard connected stays, since its menu may be open.
  const [hadBadge] = useState(hasTools);
  const isReady = hasTools && keyboard.status === 'ready';
  return (
    <>
      {isReady && (
        <div className={styles.keymapTools}>
          <LayerControl keyboard={keyboard} onRename={(layer) => askName('layers', layer)} />
          <div className={styles.layerTools}>
            {keyboard.layerCount > 0 && <LayerMenu keyboard={keyboard} />}
            {keyboard.layerCount > 0 && <CheatSheetButton keyboard={keyboard} />}
            <UndoButtons keyboard={keyboard} />
            {keyboard.layerCount > 0 && <RecipesButton keyboard={keyboard} />}
            <LayerHints keyboard={keyboard} />
          </div>
        </div>
      )}
      <div className={styles.badge}>
        {isReady && <ProfileBadge keyboard={keyboard} />}
        {(hasTools || hadBadge) && <KeyboardBadge keyboard={keyboard} />}
      </div>
      {isReady && <VirtualDisplays keyboard={keyboard} />}
    </>
  );
}

export function ConfigurePage(): ReactNode {
  const keyboard = useSelectedKeyboard();
  useEffect(() => resetEditing, []);
  const isPictureFirst = useIsPictureFirst(keyboard?.status === 'ready');
  if (!keyboard) return <NoKeyboard />;
  const isReady = keyboard.status === 'ready';
  return (
    <div key={keyboard.id} className={styles.page}>
      {isReady && <FileNotice keyboard={keyboard} />}
      {isReady && <HistoryNotice keyboard={keyboard} />}
      {isReady && <MyLayoutNotice keyboard={keyboard} />}
      {isReady && <Notices keyboard={keyboard} />}
      {isReady && <ComboNotice keyboard={keyboard} />}
      {isReady && <Naming keyboard={keyboard} />}
      <div className={styles.header}>
        <Header keyboard={keyboard} hasTools={!isPictureFirst} />
      </div>
      {isReady ? (
        <Workbench keyboard={keyboard} sources={PANE_SOURCES} isPictureFirst={isPictureFirst}>
          {(keyboard.systems || keyboard.defaultLayer !== undefined) && (
            <Systems keyboard={keyboard} />
          )}
        </Workbench>
      ) : keyboard.status === 'connecting' ? (
        <Loader isConnecting />
      ) : (
        <KeyboardProblem keyboard={keyboard} />
      )}
    </div>
  );
}
