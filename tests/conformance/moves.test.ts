import { expect, test } from 'vitest';
import { isBlank, withoutHold } from '../../protocol/keycodes';
import type { Side } from '../../protocol/layout/move/context';
import { pathsIn } from '../../protocol/layout/move/ways';
import { actingLayers, placesOf, waysFrom } from '../../protocol/layout/move/layers';
import { lastMatchOf } from '../../protocol/layout/move/pairs';
import { planMove } from '../../protocol/layout/move/plan';
import { Random } from '../faults/model/random';
import { hasSharedData } from '../support/shared-data';
import { stockSides } from '../support/stock-boards';

function digitsOf(side: Side): number[] {
  const layers = actingLayers(side);
  const typed = [...waysFrom(0, side).keys()].flatMap((layer) => layers[layer]!);
  const taps = new Set(typed.map((value) => withoutHold(value, 12)));
  return [...taps].filter((value) => value >= 0x1e && value <= 0x27);
}

test.skipIf(!hasSharedData)(
  'between real keyboards, a move keeps the digits, and names what it cuts off',
  () => {
    const [sides, random] = [stockSides(), new Random(2)];
    const small = sides.filter((side) => placesOf(side).length < 55);
    for (let done = 0; done < 60; done++) {
      const [source, target] = [random.pick(sides), random.pick(done % 2 ? small : sides)];
      const about = `${source.board.name} to ${target.board.name}`;
      const { wanted, notes, view, match } = planMove(source, target);
      const moved = { ...target, layout: wanted };

      const unmatched = placesOf(target).filter((at) => !view.pairs.some(([, to]) => to === at));
      // Such a key may get a second job when held, and a blank one a needed key.
      const replaced = target.layout.keys!.flatMap((keys, layer) =>
        unmatched.filter((at) => {
          const [old, now] = [keys[at]!, wanted.keys![layer]![at]!];
          return !isBlank(old) && now !== old && withoutHold(now, 12) !== old;
        }),
      );
      expect(replaced, about).toEqual([]);

      const [given, had, has] = [source, target, moved].map(digitsOf);
      if (given!.length === 10 && had!.length === 10) expect(has, about).toHaveLength(10);

      const [before, after] = [source, moved].map((side) => pathsIn(side).hints);
      for (const { from, to } of view.layers) {
        if (before!.some(({ layer }) => layer === from)) continue;
        if (!after!.some(({ layer }) => layer === to)) continue;
        const warned = notes.filter(({ code }) => /^layer-(unreachable|trap)$/.test(code));
        expect(
          warned.map(({ params }) => params.layer),
          about,
        ).toContain(to);
      }

      const remembered = { corrections: [], last: lastMatchOf(match, wanted) };
      expect(planMove(source, moved, { remembered }).changes, about).toEqual([]);
    }
  },
);
