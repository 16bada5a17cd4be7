import { setImmediate } from 'node:timers/promises';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { caseOutlines } from '../../app/keyboard/case-shape';
import { areaOf, edgesOf, outlineOf, type Point, type Polygon } from '../../app/keyboard/geometry';
import { Keyboard2D } from '../../app/keyboard/Keyboard2D';
import { footprintOf, keyId, rectsOf, shapeOf } from '../../app/keyboard/model';
import { readingOrder } from '../../app/keyboard/navigation';
import { allKeys, visibleKeys } from '../../protocol/definitions/layout';
import type { Key, Layouts } from '../../protocol/definitions/types';
import { createDemo } from '../../protocol/virtual/demos';
import { DEMOS } from '../../protocol/virtual/demos/list';
import { builtDefinitions } from '../support/real-definitions';
import { hasSharedData } from '../support/shared-data';

const drawn = (keys: readonly Key[]) => keys.filter(({ d }) => !d);
const face = (key: Key) => ({ label: 'A', name: keyId(key) });

/** The files whose layouts fail a check. Many boards have one layout in a v2 and a v3 file. */
async function failing(holds: (layouts: Layouts) => boolean): Promise<string[]> {
  const verdicts = new Map<string, boolean>();
  const files: string[] = [];
  for (const {
    file,
    built: { layouts },
  } of builtDefinitions()) {
    // Vitest fails the run when a worker has not read its messages for a minute.
    await setImmediate();
    const same = JSON.stringify(layouts);
    if (!verdicts.has(same)) verdicts.set(same, holds(layouts));
    if (!verdicts.get(same)) files.push(file);
  }
  return files;
}

/** Every group at its second choice, then at its third, and so on. */
function everyChoice(layouts: Layouts): Key[][] {
  const choices = new Set(Object.values(layouts.optionKeys).flatMap(Object.keys));
  return [...choices.add('0')].map((choice) =>
    visibleKeys(layouts, Array(32).fill(Number(choice))),
  );
}

function covers(outline: Polygon, { x, y }: Point): boolean {
  return edgesOf(outline).every(
    ([a, b]) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) > -1e-3,
  );
}

describe.skipIf(!hasSharedData)('the real definitions', () => {
  test('all are drawn, with a button for each key', async () => {
    expect(builtDefinitions()).toHaveLength(3068);
    const faulty = await failing((layouts) => {
      const keys = visibleKeys(layouts, []);
      const markup = renderToStaticMarkup(<Keyboard2D keys={keys} label="Board" face={face} />);
      const buttons = [...markup.matchAll(/<button [^>]*?data-(key|encoder)="(.*?)"/g)].map(
        ([, kind, value]) => (kind === 'key' ? value : `e${value}`),
      );
      return (
        !/NaN|Infinity|undefined/.test(markup) &&
        buttons.sort().join(' ') === drawn(keys).map(keyId).sort().join(' ')
      );
    });
    expect(faulty).toEqual([]);
  });

  test('under every layout option each key is read once and lies in the case', async () => {
    const faulty = await failing((layouts) =>
      everyChoice(layouts).every((keys) => {
        const [ordered, outlines] = [readingOrder(keys), caseOutlines(keys)];
        const points = ordered.flatMap(footprintOf).flat();
        return (
          ordered.length === drawn(keys).length &&
          new Set(ordered).size === ordered.length &&
          points.every((point) => outlines.some((outline) => covers(outline, point)))
        );
      }),
    );
    expect(faulty).toEqual([]);
  });

  test('every cap of every option is one piece', async () => {
    const faulty = await failing((layouts) =>
      drawn(allKeys(layouts)).every((key) => {
        const pieces = outlineOf(rectsOf(shapeOf(key)));
        return pieces.length === 1 && areaOf(pieces[0]!) > key.w * key.h - 0.01;
      }),
    );
    expect(faulty).toEqual([]);
  });

  test('none has the USB ids of a demo', () => {
    const taken = new Set(builtDefinitions().map(({ built }) => built.vendorProductId));
    const ids = DEMOS.map(({ id }) => createDemo(id).board.definition.definition.vendorProductId);
    expect(ids.filter((id) => taken.has(id))).toEqual([]);
  });
});
