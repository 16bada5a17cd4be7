import { actuationPanes } from '../../features/actuation/panes';
import { backupPanes } from '../../features/backups/panes';
import { comboPanes } from '../../features/combos/panes';
import { deviceSettingPanes } from '../../features/device-settings/panes';
import { firmwarePanes } from '../../features/firmware/panes';
import { keyColorPanes } from '../../features/key-colors/panes';
import { keymapPanes } from '../../features/keymap/panes';
import { keyRulePanes } from '../../features/key-rules/panes';
import { layoutOptionPanes } from '../../features/layout-options/panes';
import { lightMatrixPanes } from '../../features/light-matrix/panes';
import { macrosPanes } from '../../features/macros/panes';
import { menuPanes } from '../../features/menus/panes';
import { qmkSettingPanes } from '../../features/qmk-settings/panes';
import { screenPanes } from '../../features/screen/panes';
import { tapDancePanes } from '../../features/tap-dances/panes';
import type { PaneSource } from '../../workbench/pane';

/** The features that offer panes, in the order of the menu on the left. */
export const PANE_SOURCES: readonly PaneSource[] = [
  keymapPanes,
  layoutOptionPanes,
  macrosPanes,
  tapDancePanes,
  comboPanes,
  keyRulePanes,
  qmkSettingPanes,
  backupPanes,
  menuPanes,
  keyColorPanes,
  actuationPanes,
  deviceSettingPanes,
  lightMatrixPanes,
  screenPanes,
  firmwarePanes,
];
