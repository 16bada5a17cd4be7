import type { ReactNode } from 'react';
import { useSelectedKeyboard } from '../../connection/store';
import { CheatSheetButton } from '../cheat-sheet/CheatSheetButton';
import { KeyboardBadge } from '../devices/KeyboardBadge';
import { Loader } from '../devices/Loader';
import { Notices } from '../devices/Notices';
import { Trouble } from '../devices/Trouble';
import { LayerHints } from '../layers/LayerHints';
import { LayerMenu } from '../layers/LayerMenu';
import { VirtualDisplays } from '../transfers/VirtualDisplays';
import { UndoButtons } from '../undo/UndoButtons';
import styles from './Configure.module.css';
import { LayerControl } from './LayerControl';
import { Workbench } from './Workbench';

export function ConfigurePage(): ReactNode {
  const keyboard = useSelectedKeyboard();
  if (!keyboard) return <Loader isConnecting={false} />;
  const isReady = keyboard.status === 'ready';
  return (
    <div key={keyboard.id} className={styles.page}>
      {isReady && <Notices keyboard={keyboard} />}
      <div className={styles.header}>
        {isReady && (
          <div className={styles.keymapTools}>
            <LayerControl keyboard={keyboard} />
            {keyboard.layerCount > 0 && <LayerMenu keyboard={keyboard} />}
            {keyboard.layerCount > 0 && <CheatSheetButton keyboard={keyboard} />}
            <UndoButtons keyboard={keyboard} />
            <LayerHints keyboard={keyboard} />
          </div>
        )}
        <div className={styles.badge}>
          <KeyboardBadge keyboard={keyboard} />
        </div>
        {isReady && <VirtualDisplays keyboard={keyboard} />}
      </div>
      {isReady ? (
        <Workbench keyboard={keyboard} />
      ) : keyboard.status === 'connecting' ? (
        <Loader isConnecting />
      ) : (
        <Trouble keyboard={keyboard} />
      )}
    </div>
  );
}
