import { useMemo } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { visibleKeys } from '../../protocol/definitions/layout';
import type { Key } from '../../protocol/definitions/types';

/** The keys of the layout that the keyboard is set to. */
export function useKeys({ definition, layoutOptions }: ReadyKeyboard): readonly Key[] {
  const { layouts } = definition.definition;
  return useMemo(
    () => visibleKeys(layouts, layoutOptions?.status === 'ready' ? layoutOptions.value : []),
    [layouts, layoutOptions],
  );
}
