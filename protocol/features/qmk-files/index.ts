/** What other features use to read and write QMK's keymap.json. */
export { readWithQmkData } from './read';
export { findQmkTarget, type QmkChoice, qmkChoiceInput, type QmkSubject } from './target';
