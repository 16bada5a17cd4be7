/** Vial's and QMK's files list the knobs of each layer. Ours list the layers of each knob. */
export function turnsByKnob<Turns>(
  layers: readonly (readonly Turns[])[],
): (Turns | [undefined, undefined])[][] {
  const length = Math.max(0, ...layers.map((layer) => layer.length));
  return Array.from({ length }, (_, encoder) =>
    layers.map((layer): Turns | [undefined, undefined] => layer[encoder] ?? [undefined, undefined]),
  );
}
