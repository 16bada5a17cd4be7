import { run } from '../../connection/store';
import { useEditing } from '../../workbench/editing';

const positionOf = (id: string): { row: number; col: number } => {
  const [row = -1, col = -1] = id.split(',').map(Number);
  return { row, col };
};

/** Swaps two keys of the shown layer, each given as `row,col`. */
export function swapKeys(keyboard: string, first: string, second: string): Promise<boolean> {
  const { layer } = useEditing.getState();
  return run('keymap.swap', {
    keyboard,
    layer,
    first: positionOf(first),
    second: positionOf(second),
  });
}
