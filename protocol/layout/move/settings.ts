import { isWired, visibleKeys } from '../../definitions/layout';
import { choiceLabel } from '../../definitions/menus/values';
import { matrixOf, menuModelOf } from '../board';
import { portionOfSetting, takes } from '../only';
import { listed } from '../parts/settings';
import { layoutProblems } from '../problems';
import { entriesOf, type Setting, type Settings } from '../settings';
import type { Move, Side } from './context';
import type { KeycodeCarrier } from './keycodes';

/** Some definitions number their choices, as in "04. Breathing". */
const spelled = (label: string): string =>
  label
    .toLowerCase()
    .replace(/^\d+\W+/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The name of each key's colour, by the key's place. */
function lightsOf({ board, layout }: Side): Map<number, string> {
  const [matrix, { lights }] = [matrixOf(board), menuModelOf(board)];
  return new Map(
    visibleKeys(board.definition.definition.layouts, layout.layoutOptions ?? []).flatMap((key) => {
      const name = isWired(key, matrix) ? lights.get(key.li ?? -1)?.name : undefined;
      return name ? [[key.row * matrix.cols + key.col, name] as const] : [];
    }),
  );
}

/** The source's settings as the target would name and number them. A load then checks them as usual. */
export function moveSettings(move: Move, carrier: KeycodeCarrier): Settings {
  const { source, target, only, pairs, note } = move;
  const [fromEntries, toEntries] = [source, target].map(({ board }) =>
    entriesOf(menuModelOf(board)),
  );
  const [fromLights, toLights] = [lightsOf(source), lightsOf(target)];
  const lightFor = new Map(
    [...pairs].map(([from, to]) => [fromLights.get(from), toLights.get(to)]),
  );

  /** Each firmware numbers the effects that it was built with, so a choice goes by its name. */
  function valueFor(key: string, { value, isKeycode }: Setting): Setting['value'] | undefined {
    if (isKeycode) return typeof value === 'number' ? carrier.carry(value) : undefined;
    const [from, to] = [fromEntries?.get(key)?.control, toEntries?.get(key)?.control];
    if (to?.type !== 'dropdown' || source.isSameModel) return value;
    const label = from?.type === 'dropdown' ? choiceLabel(from, value) : undefined;
    return to.choices.find((choice) => label && spelled(choice.label) === spelled(label))?.value;
  }

  const values = new Map<string, Setting>();
  const lost = new Set<string>();
  for (const [key, setting] of Object.entries(source.layout.settings?.values ?? {})) {
    if (!takes(only, portionOfSetting(setting.label))) continue;
    const isLight = fromEntries?.get(key)?.isLight || toEntries?.get(key)?.isLight;
    const name = isLight ? lightFor.get(key) : key;
    const value = valueFor(key, setting);
    if (name && value !== undefined && toEntries?.has(name))
      values.set(name, { ...setting, value });
    // There may be a hundred key colours, which are named once.
    else lost.add(isLight ? setting.label.replace(/ \d+$/, '') : setting.label);
  }
  if (lost.size > 0) note(layoutProblems.problem('settings-unfit', { labels: listed([...lost]) }));
  return { values: Object.fromEntries(values), unreadable: [] };
}
