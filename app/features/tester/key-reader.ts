import type { Observation } from '../../../protocol/diagnosis/tally';
import { mayNotArrive } from '../../keycodes/event-codes';

export type System = 'apple' | 'windows' | 'other';

export type KeyEvent = Pick<
  KeyboardEvent,
  'type' | 'code' | 'key' | 'repeat' | 'shiftKey' | 'metaKey' | 'timeStamp'
>;

/** The keys that switch an input method, by `KeyboardEvent.key`. */
const INPUT_MODE =
  /^(Hankaku|Zenkaku|Hiragana|Katakana|Romaji|Alphanumeric|Eisu|Kanji|Kana|Hangul|Hanja)/;

export const isShift = (code: string): boolean => code.startsWith('Shift');
const isModifier = (code: string): boolean => /^(Shift|Control|Alt|Meta)/.test(code);

/** A system may keep the press of these keys, or answer it by taking the focus. */
const isSystemKey = (code: string): boolean =>
  /^(Meta|PrintScreen)/.test(code) || mayNotArrive(code);

/**
 * Turns key events into observations. It makes up for the presses and releases that operating
 * systems do not report.
 */
export class KeyReader {
  readonly #held = new Set<string>();
  /** Keys that were down when we lost sight of them, and have not been pressed since. */
  readonly #lost = new Set<string>();
  /**
   * System keys whose release was missed, and that were then pressed again. That proves that they
   * are not stuck.
   */
  readonly #pressedAgain = new Set<string>();
  /**
   * A Shift key that we lost sight of, but that `shiftKey` on other events shows to be still down.
   * A held Shift seldom sends repeats of its own.
   */
  #inferredShift?: string;

  constructor(private readonly system: System) {}

  /**
   * Ignores a press that is not for the test, but still follows the release of keys that are
   * already down.
   */
  read(event: KeyEvent, isForTest: boolean): Observation[] {
    const { type, code } = event;
    if (!code) return [];
    if (type === 'keyup') return [...this.#up(event, isForTest), ...this.#checkShift(event)];
    if (isForTest)
      return [...this.#checkShift(event), ...this.#inferShift(event), ...this.#down(event)];
    // Someone who tabs back through the page holds Shift and Tab for long, which must not count as
    // stuck.
    return code === 'Tab' ? this.#lose((held) => held === code || isShift(held)) : [];
  }

  blur(atMs: number): Observation[] {
    const proven = [...this.#held].filter((code) => this.#pressedAgain.has(code));
    for (const code of proven) this.#held.delete(code);
    const releases = proven.map((signal): Observation => ({ kind: 'up', signal, atMs }));
    return [...releases, ...this.#lose(() => true)];
  }

  /** Whether this event is all that the system will say about the press. */
  #isHalf({ code, key, metaKey }: KeyEvent): boolean {
    if (this.system === 'other') return false;
    if (code.startsWith('Lang') || INPUT_MODE.test(key)) return true;
    // macOS reports Caps Lock's light and not its key, and no release while Command is held.
    return this.system === 'apple' && (code === 'CapsLock' || (metaKey && !isModifier(code)));
  }

  #down(event: KeyEvent): Observation[] {
    const { code: signal, timeStamp: atMs, repeat } = event;
    if (this.#isHalf(event)) return repeat ? [] : [{ kind: 'tap', signal, atMs }];
    const isCommand = this.system === 'apple' && signal.startsWith('Meta');
    const hidden = this.#lose((held) => isCommand && !isModifier(held));
    if (!repeat && this.#lost.delete(signal) && isSystemKey(signal)) this.#pressedAgain.add(signal);
    this.#held.add(signal);
    return [...hidden, { kind: 'down', signal, atMs, isLate: repeat }];
  }

  #up(event: KeyEvent, isForTest: boolean): Observation[] {
    const { code: signal, timeStamp: atMs } = event;
    this.#pressedAgain.delete(signal);
    if (this.#held.delete(signal)) return [{ kind: 'up', signal, atMs }];
    const wasLost = this.#lost.delete(signal);
    // Windows sends only the release of Print Screen.
    const isWholePress = this.#isHalf(event) || (isSystemKey(signal) && !wasLost);
    return isForTest && isWholePress ? [{ kind: 'tap', signal, atMs }] : [];
  }

  #inferShift({ code, shiftKey, timeStamp: atMs }: KeyEvent): Observation[] {
    const signal = [...this.#lost].find(isShift);
    if (!signal || !shiftKey || [code, ...this.#held].some(isShift)) return [];
    this.#held.add((this.#inferredShift = signal));
    return [{ kind: 'down', signal, atMs, isLate: true }];
  }

  /** Of two Shifts that are held together, Windows reports the release of only one. */
  #checkShift({ type, code, shiftKey }: KeyEvent): Observation[] {
    if (shiftKey) return [];
    const inferred = this.#inferredShift;
    this.#inferredShift = undefined;
    const areBothUp = this.system === 'windows' && type === 'keyup' && isShift(code);
    return this.#lose((held) => held === inferred || (areBothUp && isShift(held)));
  }

  #lose(isLost: (code: string) => boolean): Observation[] {
    return [...this.#held].filter(isLost).map((signal) => {
      this.#held.delete(signal);
      this.#lost.add(signal);
      return { kind: 'lost', signal };
    });
  }
}
