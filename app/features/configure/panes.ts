import { actuationPanes } from '../actuation/panes';
import { backupPanes } from '../backups/panes';
import { firmwarePanes } from '../firmware/panes';
import { keymapPanes } from '../keymap/panes';
import { layoutsPanes } from '../layouts/panes';
import { lightMatrixPanes } from '../light-matrix/panes';
import { macrosPanes } from '../macros/panes';
import { menuPanes } from '../menus/panes';
import { screenPanes } from '../screen/panes';
import type { PaneSource } from './pane';

/** The left menu, from the top. */
export const PANE_SOURCES: readonly PaneSource[] = [
  keymapPanes,
  layoutsPanes,
  macrosPanes,
  backupPanes,
  menuPanes,
  actuationPanes,
  lightMatrixPanes,
  screenPanes,
  firmwarePanes,
];
