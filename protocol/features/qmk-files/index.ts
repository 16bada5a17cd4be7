/** What other features use to read and write QMK's keymap.json. */
export type { QmkSources } from './kept-data';
export { readWithQmkData, withQmkData } from './read';
export { findQmkTarget, type QmkChoice, qmkChoiceInput, type QmkSubject } from './target';
