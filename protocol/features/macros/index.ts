/** For features that hold a keyboard's lock. */
export { knownMacros, readMacros, type StoredMacros } from './read';
export { assertMacrosFit, assertMayWriteMacros, writeMacros } from './write';
