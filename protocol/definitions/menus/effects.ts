/** A label, and how many colours the effect uses. Its position is its value. */
export type Effect = readonly [label: string, colors: number];

const numbered = (label: string, count: number, colors: number): Effect[] =>
  Array.from({ length: count }, (_, index) => [`${label} ${index + 1}`, colors]);

export const UNDERGLOW_EFFECTS: readonly Effect[] = [
  ['All Off', 0],
  ['Solid Color', 1],
  ...numbered('Breathing', 4, 1),
  ...numbered('Rainbow Mood', 3, 0),
  ...numbered('Rainbow Swirl', 6, 0),
  ...numbered('Snake', 6, 1),
  ...numbered('Knight', 3, 1),
  ['Christmas', 1],
  ...numbered('Gradient', 10, 1),
  ['RGB Test', 1],
  ['Alternating', 1],
];

/** Firmware from protocol 11 on has these too. */
export const TWINKLE_EFFECTS: readonly Effect[] = numbered('Twinkle', 6, 1);

export const WT_RGB_EFFECTS: readonly Effect[] = [
  ['All Off', 0],
  ['Solid Color 1', 1],
  ['Alphas/Mods Color 1/2', 2],
  ['Gradient Vertical Color 1/2', 2],
  ['Raindrops Color 1/2', 2],
  ['Cycle All', 0],
  ['Cycle Horizontal', 0],
  ['Cycle Vertical', 0],
  ['Jellybean Raindrops', 0],
  ['Radial All Hues', 0],
  ['Radial Color 1', 1],
];

// prettier-ignore
export const RGB_MATRIX_EFFECTS: readonly string[] = [
  'All Off', 'Solid Color', 'Alphas Mods', 'Gradient Up/Down', 'Gradient Left/Right', 'Breathing',
  'Band Sat.', 'Band Val.', 'Pinwheel Sat.', 'Pinwheel Val.', 'Spiral Sat.', 'Spiral Val.',
  'Cycle All', 'Cycle Left/Right', 'Cycle Up/Down', 'Rainbow Moving Chevron', 'Cycle Out/In',
  'Cycle Out/In Dual', 'Cycle Pinwheel', 'Cycle Spiral', 'Dual Beacon', 'Rainbow Beacon',
  'Rainbow Pinwheels', 'Raindrops', 'Jellybean Raindrops', 'Hue Breathing', 'Hue Pendulum',
  'Hue Wave', 'Pixel Rain', 'Pixel Flow', 'Pixel Fractal', 'Typing Heatmap', 'Digital Rain',
  'Solid Reactive Simple', 'Solid Reactive', 'Solid Reactive Wide', 'Solid Reactive Multi Wide',
  'Solid Reactive Cross', 'Solid Reactive Multi Cross', 'Solid Reactive Nexus',
  'Solid Reactive Multi Nexus', 'Splash', 'Multi Splash', 'Solid Splash', 'Solid Multi Splash',
];
