import { useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { RecipePreview } from '../../../protocol/features/recipes/run';
import { LAYER_KINDS, type RecipeRequest, type Room } from '../../../protocol/layout/recipes/list';
import type { Problem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useSettings } from '../../settings/store';
import { useEditing } from '../../workbench/editing';
import { useAnswer } from '../backups/use-answer';

/** What the user has chosen in the dialog. */
export interface Choices extends Pick<RecipeRequest, 'recipe' | 'bases' | 'holdKeys'> {
  readonly room?: Room;
  /** What was on offer when `room` was chosen. It stays listed, though the room may change the bases. */
  readonly rooms?: readonly Room[];
}

interface RecipeState {
  /** The latest that has come, which stays on screen while the next is on its way. */
  readonly preview?: RecipePreview;
  readonly failure?: Problem;
  /** Whether `preview` is that of the present choices and keyboard. */
  readonly isCurrent: boolean;
  /** Carries out what `preview` shows. If that fails, the preview is asked for again. */
  readonly apply: () => Promise<void>;
}

export function useRecipe(keyboard: ReadyKeyboard, choices: Choices): RecipeState {
  const { t } = useTranslation('recipes');
  const hostLayout = useSettings((settings) => settings.hostLayout);
  const shownLayer = useEditing(({ layer }) => layer);
  const [revision, setRevision] = useState(0);
  const { id, keymap, encoders, combos, layoutOptions, names } = keyboard;

  const asked = useMemo(() => {
    const { recipe, bases, holdKeys, room } = choices;
    const newNames = Object.fromEntries(LAYER_KINDS.map((kind) => [kind, t(`layerName.${kind}`)]));
    return {
      input: {
        keyboard: id,
        recipe,
        bases,
        holdKeys,
        shownLayer,
        hostLayout,
        names: newNames,
        ...room,
      },
      // An edit in another tab changes what the recipe would do.
      basis: [revision, keymap, encoders, combos, layoutOptions, names],
    };
  }, [
    choices,
    t,
    id,
    shownLayer,
    hostLayout,
    revision,
    keymap,
    encoders,
    combos,
    layoutOptions,
    names,
  ]);
  const answer = useAnswer(
    useCallback(
      async () => ({ asked, preview: await call('recipes.preview', asked.input) }),
      [asked],
    ),
  );
  const shown = answer.status === 'ready' ? answer.value : undefined;

  return {
    preview: shown?.preview,
    failure: answer.status === 'failed' ? answer.problem : undefined,
    isCurrent: shown?.asked === asked,
    async apply() {
      if (!shown) return;
      try {
        await call('recipes.apply', { ...shown.asked.input, stamp: shown.preview.stamp });
      } catch (error) {
        setRevision((count) => count + 1);
        throw error;
      }
    },
  };
}
