export { decodeSteps, encodeSteps } from './bytes';
export { US_LAYOUT } from './keystrokes';
export type { HostLayout, Keystroke } from './keystrokes';
export { parseScript, tokenize } from './parse';
export type { Fault, ParsedScript } from './parse';
export { printScript } from './print';
export { bytesToScript, keysUnknownToVia, scriptToBytes, warningsOf } from './script';
export { macroFormatIn, macroFormatOf } from './steps';
export type { MacroFormat, Step } from './steps';
