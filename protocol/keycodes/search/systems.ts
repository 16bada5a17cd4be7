/** The systems whose shortcuts the search knows. */
export const SEARCH_SYSTEMS = ['windows', 'mac', 'linux'] as const;

export type SearchSystem = (typeof SEARCH_SYSTEMS)[number];

const NAMES: Readonly<Record<SearchSystem, string>> = {
  windows: 'Windows',
  mac: 'macOS',
  linux: 'Linux',
};

export const systemsText = (systems: readonly SearchSystem[]): string =>
  systems.map((system) => NAMES[system]).join(' / ');
