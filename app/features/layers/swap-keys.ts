import { rowColIn } from '../../../protocol/row-col';
import { run } from '../../connection/store';
import { useEditing } from '../../workbench/editing';

/** Swaps two keys of the shown layer, each given as `row,col`. */
export function swapKeys(keyboard: string, first: string, second: string): Promise<boolean> {
  const { layer } = useEditing.getState();
  return run('keymap.swap', {
    keyboard,
    layer,
    first: rowColIn(first),
    second: rowColIn(second),
  });
}
