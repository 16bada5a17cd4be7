// What can be done with the selected keys. Each throws the cause where it cannot.
import { keyLabel } from '../../../protocol/layout/words/wording';
import { call, useConnection } from '../../connection/store';
import { wordingOf } from '../../keycodes/use-wording';
import { showToast } from '../../ui/toasts';
import { selectKeys, useEditing } from '../../workbench/editing';
import { type Clip, clipOf, keycodesIn, modelOf } from './clip';
import { editAndTell } from './edit-toast';
import { contentOf, type Place, placesOf, type Writes, writesOf } from './places';
import { blankOf, isBaseLayer, planClear, planPaste } from './plan';
import { clipboardProblems } from './problems';
import type { Scene } from './scene';
import { readClip, writeClip } from './store';

export const selectedPlaces = ({ keyboard, keys, selected }: Scene): Place[] =>
  placesOf(keyboard, keys).filter(({ id }) => selected.has(id));

function targetsOf(scene: Scene): Place[] {
  const places = selectedPlaces(scene);
  if (places.length === 0 && scene.selected.size > 0) throw clipboardProblems.error('not-editable');
  return places;
}

function clipFrom({ keyboard, layer, keycodes, problemText }: Scene, places: Place[]): Clip {
  const wording = wordingOf(keycodes.context, problemText);
  return clipOf(keyboard, layer, places, (value) => keyLabel(value, wording));
}

/** One key goes by what it does, and several by their number. */
export function nameOfClip({ keys }: Clip, { t }: Scene): string {
  const [first] = keys;
  if (keys.length > 1) return t('keys', { keys: keys.length });
  return first?.press && !first.turns ? first.press.name : t('knob');
}

export const nameOfPlace = (scene: Scene, place: Place): string =>
  nameOfClip(clipFrom(scene, [place]), scene);

function write(scene: Scene, writes: Writes, text: string): Promise<void> {
  const input = { keyboard: scene.keyboard.id, layer: scene.layer, ...writes };
  return editAndTell(scene, () => call('keymap.setWithTurns', input), text);
}

export function copy(scene: Scene): void {
  const clip = clipFrom(scene, targetsOf(scene));
  writeClip(clip);
  showToast({ severity: 'info', text: scene.t('copied', { what: nameOfClip(clip, scene) }) });
}

export function clear(scene: Scene, isCut = false): Promise<void> {
  const places = targetsOf(scene);
  const clip = clipFrom(scene, places);
  const isBase = isBaseLayer(scene.keyboard, scene.layer);
  // A second cut of the same keys would replace them on the clipboard with blanks.
  const isBlank = clip.keys.flatMap(keycodesIn).every(({ value }) => value === blankOf(isBase));
  if (isCut && !isBlank) writeClip(clip);
  const done = isCut ? 'cut' : isBase ? 'clearedBase' : 'clearedUpper';
  return write(scene, planClear(places, isBase), scene.t(done, { what: nameOfClip(clip, scene) }));
}

export async function paste(scene: Scene, toSamePlaces = false): Promise<void> {
  const { keyboard, keys, t } = scene;
  const clip = readClip();
  if (!clip) throw clipboardProblems.error('nothing-copied');
  const selected = toSamePlaces ? [] : targetsOf(scene);
  const from = useConnection.getState().hub?.keyboards[clip.keyboard];
  const source = from?.status === 'ready' && modelOf(from) === clip.model ? from : undefined;
  const plan = planPaste(clip, keyboard, placesOf(keyboard, keys), selected, source);
  const params = { what: nameOfClip(clip, scene), keys: plan.targets.length };
  const sentences = [
    plan.targets.length > clip.keys.length ? t('filled', params) : t('pasted', params),
    plan.isPartial && t('partial'),
  ];
  const before = useEditing.getState().selected;
  await write(scene, plan.writes, sentences.filter(Boolean).join(' '));
  // The selection shows where the keys went, unless the user has gone on meanwhile.
  const isSeen = clip.keys.length === 1 && selected.length > 0;
  if (!isSeen && before === scene.selected && useEditing.getState().selected === before) {
    selectKeys(plan.targets.map(({ id }) => id));
  }
}

const areKnobs = (places: readonly Place[]): boolean =>
  places.every(({ encoder }) => encoder !== undefined);

/** Two knobs trade their turns too. A knob and a key trade what a press does. */
export const canSwap = (first: Place, second: Place): boolean =>
  first.id !== second.id && (areKnobs([first, second]) || (first.hasPress && second.hasPress));

export function swap(scene: Scene, first: Place, second: Place): Promise<void> {
  const { keyboard, layer, t } = scene;
  if (areKnobs([first, second])) {
    const writes = writesOf([
      [first, contentOf(keyboard, layer, second)],
      [second, contentOf(keyboard, layer, first)],
    ]);
    return write(scene, writes, t('knobsSwapped'));
  }
  const nameOf = (place: Place): string => nameOfPlace(scene, { ...place, encoder: undefined });
  const cellOf = ({ key: { row, col } }: Place): { row: number; col: number } => ({ row, col });
  const input = { keyboard: keyboard.id, layer, first: cellOf(first), second: cellOf(second) };
  const text = t('swapped', { first: nameOf(first), second: nameOf(second) });
  return editAndTell(scene, () => call('keymap.swap', input), text);
}
