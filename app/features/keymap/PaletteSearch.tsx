import SearchIcon from 'lucide-react/icons/search';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { searchRowId } from '../../keycodes/SearchRows';
import { Icon } from '../../ui/Icon';
import styles from './Palette.module.css';
import { useLentFocus } from './use-lent-focus';
import type { PaletteQuery } from './use-palette-query';

interface PaletteSearchProps {
  readonly query: PaletteQuery;
  readonly autoFocus?: boolean;
  readonly takesTyping?: boolean;
}

export function PaletteSearch({ query, autoFocus, takesTyping }: PaletteSearchProps): ReactNode {
  const { t } = useTranslation('keymap');
  const focus = useLentFocus(takesTyping);
  const hasRows = Boolean(query.results?.length);
  return (
    <label className={styles.search}>
      <Icon icon={SearchIcon} size={18} />
      <input
        ref={focus.field}
        type="search"
        aria-label={t('search')}
        aria-controls={hasRows ? query.listId : undefined}
        aria-activedescendant={hasRows ? searchRowId(query.listId, query.activeIndex) : undefined}
        placeholder={t('searchHint')}
        autoComplete="off"
        spellCheck={false}
        autoFocus={autoFocus}
        data-no-undo={query.text === '' || undefined}
        value={query.text}
        onChange={({ target }) => (focus.noteTyping(), query.setText(target.value))}
        // A visit to another window leaves the focus where it is.
        onBlur={({ target }) => target === document.activeElement || focus.end()}
        onPointerDown={focus.end}
        onKeyDown={(event) => {
          // Safari reports the Enter that ends a composition only by this number.
          if (event.nativeEvent.isComposing || event.keyCode === 229) return;
          if (!focus.handBack(event)) query.onKeyDown(event);
        }}
      />
    </label>
  );
}
