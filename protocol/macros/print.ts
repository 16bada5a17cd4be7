import { formatKeycode, type Numbering } from '../keycodes';
import { isInvisible, Key, US_LAYOUT } from './keystrokes';
import { splitDelay, type Step } from './steps';

/** The script for `steps`, with the key names that VIA's layout files use. */
export function printScript(steps: readonly Step[], numbering: Numbering): string {
  const name = (key: number): string => formatKeycode(key, numbering);
  let script = '';
  let text = '';
  const addBlock = (inside: string): void => {
    // A backslash would escape the block's brace, and so would the one before it.
    let end = text.length;
    while (text[end - 1] === '\\') end--;
    const backslashes = `{${name(Key.backslash)}}`.repeat(text.length - end);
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
      for (const delayMs of splitDelay(step.delayMs)) addBlock(String(delayMs));
    } else if (step.kind === 'chord') {
      addBlock(step.keys.map(name).join(','));
    } else {
      addBlock({ tap: '', down: '+', up: '-' }[step.kind] + name(step.key));
    }
  }
  return script + text;
}
