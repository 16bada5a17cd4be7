import { expect, test } from 'vitest';
import type { Side } from '../../protocol/layout/move/context';
import { placesOf } from '../../protocol/layout/move/layers';
import { planRecipe } from '../../protocol/layout/recipes/plan';
import type { Recipe } from '../../protocol/layout/recipes/list';
import { hasSharedData } from '../support/shared-data';
import { stockSides } from '../support/stock-boards';

const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';
/** What the keys with QWERTY's letters become. A dot is no letter. */
const BECOMES = {
  colemak: 'qwfpgjluy.arstdhneizxcvbkm',
  'colemak-dh': 'qwfpbjluy.arstgmneizxcdvkh',
  dvorak: '...pyfgcrlaoeuidhtn.qjkxbm',
  workman: 'qdrwbjfup.ashtgyneozxmcvkl',
};
/** All of them take half a minute, so only `--mode soak` tries every board. */
const STEP = import.meta.env.MODE === 'soak' ? 1 : 9;

function letterAt({ layout }: Side, at: number): string {
  const value = layout.keys![0]![at]!;
  const key = value >= 0x2000 && value < 0x5000 ? value & 0xff : value;
  return key >= 4 && key <= 0x1d ? String.fromCharCode(93 + key) : '.';
}

const lettersOf = (side: Side) => new Set(placesOf(side).map((at) => letterAt(side, at)));

function cook(side: Side, ...recipes: Recipe[]): Side {
  return recipes.reduce(
    (now, recipe) => ({ ...now, layout: planRecipe(now, { recipe, bases: [0] }).wanted }),
    side,
  );
}

const isSame = (one: Side, other: Side) => String(one.layout.keys) === String(other.layout.keys);

test.skipIf(!hasSharedData)('recipes fit real keyboards', { timeout: 900_000 }, async () => {
  const sides = stockSides().filter((side, at) => at % STEP === 0 && lettersOf(side).size > 26);
  const passed: Record<string, number> = {};
  const failed: string[] = [];
  for (const side of sides) {
    const count = (name: string, isGood: boolean) => {
      passed[name] = (passed[name] ?? 0) + Number(isGood);
      if (!isGood) failed.push(`${name} ${side.board.name}`);
    };
    const results = new Map<string, Side>();
    for (const [recipe, letters] of Object.entries(BECOMES)) {
      const after = cook(side, recipe as Recipe);
      results.set(recipe, after);
      const isRight = placesOf(side).every(
        (at) =>
          (letters[QWERTY.indexOf(letterAt(side, at))] ?? letterAt(after, at)) ===
          letterAt(after, at),
      );
      count(recipe, isRight && lettersOf(after).size > 26);
      // Whatever else happens, no letter is ever lost.
      expect(lettersOf(after).size, side.board.name).toBe(27);
    }
    const [colemak, dvorak] = [results.get('colemak')!, results.get('dvorak')!];
    count('back from Colemak', isSame(cook(colemak, 'qwerty'), side));
    count('back from Dvorak', isSame(cook(dvorak, 'qwerty'), side));
    count('Dvorak twice', isSame(cook(dvorak, 'dvorak'), dvorak));
    count('Dvorak after Colemak', isSame(cook(colemak, 'dvorak'), dvorak));
    const mods = cook(side, 'home-row-mods');
    count('holds in either order', isSame(cook(mods, 'colemak'), cook(colemak, 'home-row-mods')));
    const blank = side.layout.keys![0]!.map(() => 1);
    const keys = Array.from({ length: 12 }, (_, layer) => side.layout.keys![layer] ?? blank);
    const roomy = { board: { ...side.board, layerCount: keys.length }, layout: { keys } };
    const layered = cook(roomy, 'navigation-symbols');
    count(
      'two layers, once',
      !isSame(layered, roomy) && isSame(cook(layered, 'navigation-symbols'), layered),
    );
    // The test runner must be heard from now and then.
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (STEP === 1) console.log(sides.length, passed, failed.join('\n'));
  expect(sides.length).toBeGreaterThan(20);
  for (const [name, count] of Object.entries(passed)) {
    expect(count / sides.length, name).toBeGreaterThan(STEP === 1 ? 0.98 : 0.9);
  }
});
