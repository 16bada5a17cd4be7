import { type KeyboardEvent, useState } from 'react';
import { showError } from '../ui/toasts';

interface SuggestionProps {
  readonly open: boolean;
  readonly onOpen: () => void;
  readonly onClose: () => void;
  readonly onKeyDown: (event: KeyboardEvent & { defaultMuiPrevented?: boolean }) => void;
}

/**
 * Props for an Autocomplete that searches for keys. While it holds a query, Enter takes the best
 * match and does not submit the form, even before the word lists have loaded.
 */
export function useSuggestions<Found>(
  hasQuery: boolean,
  find: () => Promise<readonly Found[]>,
  take: (found: Found) => void,
): SuggestionProps {
  const [open, setOpen] = useState(false);
  return {
    open,
    onOpen: () => setOpen(true),
    onClose: () => setOpen(false),
    onKeyDown(event) {
      const input = event.target;
      if (!hasQuery || event.key !== 'Enter' || event.nativeEvent.isComposing) return;
      if (!(input instanceof HTMLInputElement)) return;
      // The Autocomplete itself takes a row that the user has moved down to.
      const row = document.getElementById(input.getAttribute('aria-activedescendant') ?? '');
      if (row?.previousElementSibling) return;
      event.preventDefault();
      event.defaultMuiPrevented = true;
      const query = input.value;
      find().then(([first]) => {
        if (!first || !input.isConnected || input.value !== query) return;
        setOpen(false);
        take(first);
      }, showError);
    },
  };
}
