import { lazy, type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../../i18n/use-problem-text';
import { useKeys } from '../../keyboard/use-keys';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { Boundary } from '../../ui/Boundary';
import { useLatest } from '../../ui/use-latest';
import { type InputHandler, useLazyInput } from '../../ui/use-lazy-input';
import { useEditing } from '../../workbench/editing';
import type { PaneProps } from '../../workbench/pane';
import { usePictureModeStore } from '../../workbench/picture-mode';
import type { MenuPosition, Scene } from './scene';

const KeyMenu = lazy(() => import('./KeyMenu'));

const loadInput = async (): Promise<InputHandler<Scene>> => (await import('./input')).createInput();

/** While it is mounted, the picture's keys can be copied, cut, pasted, cleared and swapped. */
export function KeyClipboard({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('key-clipboard');
  const [menu, setMenu] = useState<MenuPosition>();
  const keys = useKeys(keyboard);
  const keycodes = useKeycodes(keyboard);
  const props = { keyboard, keys, keycodes, t, problemText: useProblemText(), menu, setMenu };
  const latest = useLatest(props);
  useLazyInput(
    loadInput,
    useCallback(() => {
      // A picture whose keys cannot be selected shows something else, such as a preview.
      const { selection = 'none' } = usePictureModeStore.getState();
      return selection === 'none' ? undefined : { ...useEditing.getState(), ...latest.current };
    }, [latest]),
  );
  return (
    menu && (
      <Boundary fallback={null}>
        <KeyMenu {...props} />
      </Boundary>
    )
  );
}
