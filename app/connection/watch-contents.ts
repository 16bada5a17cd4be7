import { PART_NAMES } from '../../protocol/layout/places';
import { useConnection } from './store';

/** Where a keyboard's state has each part of its layout. Two parts go by another name there. */
const MEMBERS = PART_NAMES.map((part) =>
  part === 'keys' ? 'keymap' : part === 'settings' ? 'menuValues' : part,
);

function contentsOf(id: string): string {
  const keyboard = useConnection.getState().hub?.keyboards[id];
  if (keyboard?.status !== 'ready') return '';
  return JSON.stringify(MEMBERS.map((member) => keyboard[member]));
}

/**
 * Returns a function that tells whether the keyboard still holds what it holds now. It compares the
 * contents and does not count edits, since a keyboard's own keys and other programs change them too.
 */
export function watchContents(id: string): () => boolean {
  const before = contentsOf(id);
  return () => contentsOf(id) === before;
}
