import {
  type ComponentProps,
  type CSSProperties,
  type HTMLAttributes,
  type ReactElement,
  type RefCallback,
  useId,
  useMemo,
} from 'react';
import type { Key } from '../../protocol/definitions/types';
import { KeyButton } from './KeyButton';
import { keyId } from './model';
import { readingOrder } from './navigation';
import type { PictureProps } from './props';
import type { SelectionMode } from './selection';
import { DEFAULT_THEME, type KeycapTheme } from './themes';
import { useBrushInput } from './use-brush-input';
import { useKeyInput } from './use-key-input';
import { useLeastLegend } from './use-least-legend';

export type KeyElement = ReactElement<ComponentProps<typeof KeyButton>>;

interface KeyButtons {
  /** Begins the ids of the cap drawings, which the buttons refer to and the picture supplies. */
  readonly artPrefix: string;
  readonly theme: KeycapTheme;
  /** The drawn keys, in the order of `buttons`. */
  readonly ordered: readonly Key[];
  readonly buttons: readonly KeyElement[];
  /** The least font size of main legends, in key units. */
  readonly leastLegend: number;
  /** The buttons would be laid out twice if they were drawn now. */
  readonly isMeasuring: boolean;
  /** For the element whose font size is the key pitch. */
  readonly boardRef: RefCallback<HTMLElement>;
  /** For the element around the picture. */
  readonly stage: HTMLAttributes<HTMLElement> & { readonly 'data-selection': SelectionMode };
}

const NOTHING: ReadonlySet<string> = new Set();

/** What 2D and 3D have in common: a button for each key, and all input. */
export function useKeyButtons({
  keys,
  label,
  theme = DEFAULT_THEME,
  face,
  selected = NOTHING,
  selection = 'none',
  onSelect,
  glow,
  brush,
  isInert,
  leastLegendPx,
}: PictureProps): KeyButtons {
  const artPrefix = `cap${useId().replaceAll(':', '-')}`;
  const ordered = useMemo(() => readingOrder(keys), [keys]);
  const { tabStop, handlers } = useKeyInput({ keys: ordered, selected, selection, onSelect });
  const brushHandlers = useBrushInput(ordered, brush);
  const { leastLegend, isMeasuring, boardRef } = useLeastLegend(leastLegendPx);

  const seen = new Map<string, number>();
  const buttons = ordered.map((key, index) => {
    const id = keyId(key);
    const twins = seen.get(id) ?? 0;
    seen.set(id, twins + 1);
    return (
      <KeyButton
        {...face(key)}
        key={`${id}/${twins}`}
        keyData={key}
        index={index}
        artPrefix={artPrefix}
        themed={theme[key.color]}
        selected={selected.has(id)}
        tabStop={index === tabStop && !isInert}
        leastLegend={leastLegend}
      />
    );
  });

  const stage = {
    role: 'group',
    'aria-label': label,
    'data-selection': selection,
    'data-glow': glow,
    'data-brush': brush && '',
    style: { '--glow': glow } as CSSProperties,
    ...handlers,
    ...brushHandlers,
  };
  return { artPrefix, theme, ordered, buttons, leastLegend, isMeasuring, boardRef, stage };
}
