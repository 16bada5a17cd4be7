import { expect, test } from 'vitest';
import { pathsIn } from '../../protocol/layout/move/stranding';
import { placesOf } from '../../protocol/layout/move/layers';
import { lastMatchOf } from '../../protocol/layout/move/pairs';
import { planMove } from '../../protocol/layout/move/plan';
import { Random } from '../faults/model/random';
import { hasSharedData } from '../support/shared-data';
import { stockSides } from '../support/stock-boards';

test.skipIf(!hasSharedData)('between real keyboards, no move strands the user unwarned', () => {
  const [sides, random] = [stockSides(), new Random(2)];
  for (let done = 0; done < 60; done++) {
    const [source, target] = [random.pick(sides), random.pick(sides)];
    const about = `${source.board.name} to ${target.board.name}`;
    const { wanted, notes, view, match } = planMove(source, target);
    const moved = { ...target, layout: wanted };

    const unmatched = placesOf(target).filter((at) => !view.pairs.some(([, to]) => to === at));
    const held = (keys = wanted.keys!) => keys.map((layer) => unmatched.map((at) => layer[at]));
    expect(held(), about).toEqual(held(target.layout.keys));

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
});
