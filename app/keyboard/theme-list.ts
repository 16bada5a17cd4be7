import { DEFAULT_THEME, type KeycapTheme } from './themes';

type Pair = readonly [cap: string, legend: string];

function theme(name: string, alpha: Pair, mod: Pair, accent: Pair, body: string): KeycapTheme {
  const colors = ([c, t]: Pair): KeycapTheme['alpha'] => ({ c, t });
  return { name, alpha: colors(alpha), mod: colors(mod), accent: colors(accent), case: body };
}

/** Names are stored in users' settings. Titles are under `themes` in the settings texts. */
// prettier-ignore
export const THEMES: readonly KeycapTheme[] = [
  DEFAULT_THEME,
  theme('OLIVIA_LIGHT', ['#f3eee8', '#3b3034'], ['#ddd5cf', '#4a3438'], ['#e6bcaf', '#33221f'], '#c9a79c'),
  theme('PAPER', ['#f7f7f4', '#1f2124'], ['#e2e3e1', '#1f2124'], ['#2a2d31', '#f7f7f4'], '#c4c7cb'),
  theme('INK', ['#2e3034', '#f4f5f6'], ['#232528', '#d5d8dc'], ['#eceef0', '#1b1c1f'], '#3a3d43'),
  theme('OFFICE', ['#ebe4d2', '#2f2c26'], ['#bdb6a3', '#292620'], ['#a5382e', '#fff6ea'], '#d6cdb6'),
  theme('TERMINAL', ['#222a25', '#7df0a0'], ['#181e1a', '#5fcf85'], ['#6fe093', '#0b2413'], '#2d3630'),
  theme('EMBER', ['#38332f', '#ffd9b0'], ['#292523', '#ffab66'], ['#f2813c', '#2b1203'], '#47403a'),
  theme('HARBOUR', ['#eef0ea', '#1d3350'], ['#24426b', '#eef0ea'], ['#f2bf4b', '#2a2206'], '#1d3150'),
  theme('GLACIER', ['#eef6fa', '#1f4660'], ['#bcd9e8', '#173a52'], ['#25648f', '#ffffff'], '#9fb9c9'),
  theme('ABYSS', ['#17394a', '#bdf0ef'], ['#102a38', '#7fd6d8'], ['#4fd1c5', '#06282b'], '#1c3542'),
  theme('MATCHA', ['#f1efdc', '#33472a'], ['#b5c79a', '#26361d'], ['#4a6b3a', '#fbfaee'], '#8a9c74'),
  theme('PINE', ['#2f4a3c', '#ecf0dc'], ['#22372d', '#d9c98f'], ['#d9b25f', '#2b2108'], '#5a4332'),
  theme('BLOSSOM', ['#fdf1f3', '#73304a'], ['#f4c6d3', '#61243c'], ['#a83a62', '#ffffff'], '#e0a9ba'),
  theme('LAVENDER', ['#ece7f8', '#40336b'], ['#c3b7e6', '#30245a'], ['#5d48a3', '#ffffff'], '#9d90c6'),
  theme('ARCADE', ['#2e2557', '#7ff0f5'], ['#211a42', '#ff9bd8'], ['#ff6ec0', '#2c0620'], '#372d63'),
  theme('ESPRESSO', ['#e9d9c3', '#3f2a1c'], ['#553b2b', '#f3e4cf'], ['#c98d55', '#2a1706'], '#3d2b21'),
  theme('HONEY', ['#fbf3dc', '#403008'], ['#f2c750', '#382a05'], ['#33302b', '#f8d66d'], '#3c3832'),
  theme('CANYON', ['#efd9bd', '#55291a'], ['#96452c', '#fff3e4'], ['#7fc0b4', '#0f2e29'], '#b5825f'),
  theme('GARNET', ['#5c2230', '#fae6dc'], ['#421823', '#f0c79a'], ['#e3b778', '#36190a'], '#35202a'),
  theme('SORBET', ['#fffaf0', '#474055'], ['#bfe8d8', '#1e4a3d'], ['#ffb49c', '#54200f'], '#f0d98f'),
];

export function themeNamed(name: string): KeycapTheme {
  return THEMES.find((each) => each.name === name) ?? DEFAULT_THEME;
}
