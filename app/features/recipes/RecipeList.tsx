import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import {
  LAYER_RECIPES,
  LETTER_RECIPES,
  MODIFIER_RECIPES,
  type Recipe,
} from '../../../protocol/layout/recipes/list';
import styles from './Recipes.module.css';

const GROUPS = { letters: LETTER_RECIPES, modifiers: MODIFIER_RECIPES, layers: LAYER_RECIPES };

interface RecipeListProps {
  readonly value: Recipe;
  readonly onChange: (recipe: Recipe) => void;
}

/** One set of radio buttons, so the arrow keys go through all the groups. */
export function RecipeList({ value, onChange }: RecipeListProps): ReactNode {
  const { t } = useTranslation('recipes');
  const name = useId();
  return Object.entries(GROUPS).map(([group, recipes]) => (
    <fieldset key={group}>
      <legend>{t(`group.${group}`)}</legend>
      {recipes.map((recipe) => (
        <label key={recipe} className={styles.recipe}>
          <input
            type="radio"
            name={name}
            checked={recipe === value}
            autoFocus={recipe === value}
            onChange={() => onChange(recipe)}
          />
          {t(`name.${recipe}`)}
        </label>
      ))}
    </fieldset>
  ));
}
