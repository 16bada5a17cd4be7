import type { ReactElement } from 'react';
import { useSettings } from '../settings/store';
import { Keyboard2D } from './Keyboard2D';
import styles from './KeyboardView.module.css';
import type { PictureProps } from './props';
import { themeNamed } from './theme-list';
import { Try3D } from './Try3D';
import { useSlide } from './use-slide';

/** The keyboard on screen, as the settings ask for it. Fills its parent, which needs a definite size. */
export function KeyboardView(props: PictureProps): ReactElement {
  const theme = useSettings((settings) => themeNamed(settings.themeName));
  const Picture = useSettings((settings) => settings.renderMode) === '3D' ? Try3D : Keyboard2D;
  return (
    <div ref={useSlide()} className={styles.view}>
      <Picture theme={theme} {...props} />
    </div>
  );
}
