import type { Entry } from '../../formats/layout-file/loadable';
import type { ReadLayout } from '../../formats/layout-file/read';
import type { OpenedLayout } from '../open/open';
import { parseSaved } from '../parts/keycode-text';
import { converted } from '../plan';
import { type Source, UNSET } from './context';

/** An opened file has KC_NO where it could not be read, and a move must not write that. */
export function sourceOf(opened: OpenedLayout, fileName: string, read: ReadLayout): Source {
  const { board, layout } = opened;
  const { file } = converted(board, fileName, read);
  const ifGiven = (value: number, text: Entry): number => {
    if (value !== 0) return value;
    return text !== undefined && parseSaved({ board, file }, text) === 0 ? value : UNSET;
  };
  const keys = layout.keys?.map((values, layer) =>
    values.map((value, at) => ifGiven(value, file.layers[layer]?.[at])),
  );
  const encoders = layout.encoders?.map((knob, encoder) =>
    knob.map(([left, right], layer) => {
      const texts = file.encoders?.[encoder]?.[layer];
      return [ifGiven(left, texts?.[0]), ifGiven(right, texts?.[1])] as const;
    }),
  );
  return {
    board,
    layout: { ...layout, keys, encoders },
    privateMacros: opened.kept.omittedMacros,
    isShapeless: opened.shape === 'grid',
  };
}
