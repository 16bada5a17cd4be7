import { type ReactElement, useCallback } from 'react';
import { useSettings } from '../settings/store';
import { useLatest } from '../ui/use-latest';
import { type InputHandler, useLazyInput } from '../ui/use-lazy-input';
import type { BoxScene } from './box-select';
import { Keyboard2D } from './Keyboard2D';
import styles from './KeyboardView.module.css';
import type { PictureProps } from './props';
import { useKeycapTheme } from './use-keycap-theme';
import { Try3D } from './Try3D';
import { useSlide } from './use-slide';

const LEAST_LEGEND_PX = 10;

const loadBoxSelect = async (): Promise<InputHandler<BoxScene>> =>
  new (await import('./box-select')).BoxSelect();

/** The keyboard on screen, as the settings ask for it. Fills its parent, which needs a definite size. */
export function KeyboardView(props: PictureProps): ReactElement {
  const theme = useKeycapTheme();
  const Picture = useSettings((settings) => settings.renderMode) === '3D' ? Try3D : Keyboard2D;
  const view = useSlide();
  const latest = useLatest(props);
  useLazyInput(
    loadBoxSelect,
    useCallback(() => {
      const { selection = 'none', selected, onSelect } = latest.current;
      const area = view.current?.parentElement;
      return area && selection !== 'none' ? { area, selection, selected, onSelect } : undefined;
    }, [latest, view]),
  );
  return (
    <div ref={view} className={styles.view}>
      <Picture theme={theme} leastLegendPx={LEAST_LEGEND_PX} {...props} />
    </div>
  );
}
