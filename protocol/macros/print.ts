import { formatKeycode } from '../keycodes';
import { type MacroFormat, splitDelay } from './format';
import { type HostLayout, isInvisible, keysOf, US_LAYOUT } from './keystrokes';
import type { Step } from './steps';

/** The script for `steps`, with the key names that VIA's layout files use. Its text is `layout`'s. */
export function printScript(
  steps: readonly Step[],
  format: MacroFormat,
  layout: HostLayout = US_LAYOUT,
): string {
  const name = (key: number): string => formatKeycode(key, format.numbering);
  const backslash = layout.keystrokeOf('\\');
  const backslashKeys = backslash ? keysOf(backslash).map(name).join(',') : '';
  let script = '';
  let text = '';
  const addBlock = (inside: string): void => {
    // A backslash would escape the block's brace, and so would the one before it.
    let end = text.length;
    while (text[end - 1] === '\\') end--;
    const backslashes = `{${backslashKeys}}`.repeat(text.length - end);
    script += `${text.slice(0, end)}${backslashes}{${inside}}`;
    text = '';
  };
  for (const step of steps) {
    if (step.kind === 'text') {
      for (const character of step.text) {
        const keystroke = isInvisible(character) && US_LAYOUT.keystrokeOf(character);
        if (keystroke) addBlock(name(keystroke.key));
        else text += character === '{' ? '\\{' : character;
      }
    } else if (step.kind === 'delay') {
      for (const delayMs of splitDelay(step.delayMs, format)) addBlock(String(delayMs));
    } else if (step.kind === 'chord') {
      addBlock(step.keys.map(name).join(','));
    } else {
      addBlock({ tap: '', down: '+', up: '-' }[step.kind] + name(step.key));
    }
  }
  return script + text;
}
