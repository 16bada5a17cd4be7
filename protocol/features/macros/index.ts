/** For features that hold a keyboard's lock. */
export { readMacros, type StoredMacros } from './read';
export { assertMacrosFit, assertMayWriteMacros, writeMacros } from './write';
