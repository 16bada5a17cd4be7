import type { ReadyKeyboard } from '../../contract/state';
import type { Keyboard } from '../../hub/context';
import { keysOf } from '../../layout/combos';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';
import { isSameJson } from '../../same-json';
import { actingLayers } from '../layers/acting';
import { KEYMAP_MEMBERS, listOf } from '../layers/paths';
import { type ComboBreak, ComboHomes } from './breaks';

declare module '../../contract/state' {
  interface FeatureStates {
    /** The combos that a remap has broken during this connection. Absent while there are none. */
    brokenCombos: readonly ComboBreak[];
  }
}

/** Keeps `brokenCombos` true, whatever changes the keymap: an edit, a load or another program. */
class ComboWatch {
  readonly #homes = new ComboHomes();
  /** Each layer as it was first read. Keys can be remapped before the combos are known. */
  readonly #firstLayers: (readonly number[] | null)[] = [];
  #judged?: ReadyKeyboard;
  #isWaiting = false;

  constructor(private readonly keyboard: Keyboard) {
    this.#onChange();
    // An edit is judged before it is answered, so that its caller finds the warning in the state.
    keyboard.onEdit(() => this.update());
    const unsubscribe = keyboard.hub.state.subscribe(() => this.#onChange());
    keyboard.ended.addEventListener('abort', unsubscribe);
  }

  /** The caller holds the lock, so that no half of an edit is judged. */
  update(): void {
    if (this.#isStale()) this.#judge();
  }

  dismiss(): void {
    this.update();
    this.#homes.dismiss();
    if (this.#judged) this.#judge();
  }

  #isStale(): boolean {
    const { state } = this.keyboard;
    if (state.combos?.status !== 'ready' || !state.keymap?.every(Boolean)) return false;
    return KEYMAP_MEMBERS.some((name) => state[name] !== this.#judged?.[name]);
  }

  #onChange(): void {
    const { keyboard } = this;
    keyboard.state.keymap?.forEach((keys, layer) => (this.#firstLayers[layer] ??= keys));
    if (this.#isWaiting || !this.#isStale()) return;
    this.#isWaiting = true;
    keyboard
      .exclusive(async () => {
        this.#isWaiting = false;
        this.update();
      })
      .catch((error: unknown) => keyboard.ended.aborted || keyboard.logError(toProblem(error)));
  }

  #judge(): void {
    const { state } = this.keyboard;
    if (!this.#judged) this.#breaksIn({ ...state, keymap: this.#firstLayers });
    this.#judged = state;
    const breaks = this.#breaksIn(state);
    if (isSameJson(breaks, state.brokenCombos ?? [])) return;
    this.keyboard.publish('brokenCombos', breaks.length > 0 ? breaks : undefined);
  }

  #breaksIn(state: ReadyKeyboard): ComboBreak[] {
    const combos = listOf(state.combos);
    const layers = combos.some((combo) => keysOf(combo).length > 0) && actingLayers(state);
    return layers ? this.#homes.update(layers, combos) : [];
  }
}

export const watchOf = oncePer((keyboard: Keyboard): ComboWatch => new ComboWatch(keyboard));
