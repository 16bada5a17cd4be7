/** Keychron's firmware of which we have transcripts: the Q1 HE of 2025 and 2026, and the V3 Max. */
export const KEYCHRON_GENERATIONS = ['he', 'he-2026', 'wireless'] as const;

export type KeychronGeneration = (typeof KEYCHRON_GENERATIONS)[number];

export type KeychronSetting = 'debounce' | 'snapClick' | 'sleep' | 'reportRate';

/** How a virtual Keychron was built. What is left out is as its generation has it. */
export interface KeychronOptions {
  /** By default `wireless` if the keyboard's name has the word Max, and `he` otherwise. */
  readonly generation?: KeychronGeneration;
  /** The settings that it answers. */
  readonly settings?: readonly KeychronSetting[];
  /** The settings that it says it has. By default, those that it answers. */
  readonly announces?: readonly KeychronSetting[];
  /** The keys that have an LED, as row × columns + column. By default, all but a knob. */
  readonly litKeys?: readonly number[];
  readonly windowsLayer?: number;
  /** Where the Mac/Windows switch stands at first. */
  readonly system?: 'mac' | 'windows';
  /** What it reports of its analog keys. It behaves as version 4 all the same. */
  readonly analogVersion?: number;
  readonly reportedProfileSize?: number;
  /** Live travel shows each key moving by itself, since nobody can press a demo's keys. */
  readonly movesKeys?: boolean;
}

export interface KeychronBuild extends Required<
  Omit<KeychronOptions, 'reportedProfileSize' | 'litKeys'>
> {
  readonly litKeys?: readonly number[];
  readonly reportedProfileSize?: number;
  readonly versionText: string;
  readonly hasAnalog: boolean;
  /** It has the commands `A7` and `A8`, and stores one lighting value a save. */
  readonly isRecent: boolean;
  /** It tells of changes that were made on the keyboard. */
  readonly sendsNews: boolean;
}

const GENERATIONS = {
  he: { versionText: 'v1.1.2', hasAnalog: true, isRecent: false, sendsNews: false, settings: [] },
  'he-2026': {
    versionText: 'v1.3.1',
    hasAnalog: true,
    isRecent: true,
    sendsNews: true,
    settings: ['sleep'],
  },
  wireless: {
    versionText: 'v1.1.1',
    hasAnalog: false,
    isRecent: true,
    sendsNews: false,
    settings: ['debounce', 'snapClick', 'sleep'],
  },
} as const;

export function describeKeychron(options: KeychronOptions, name: string): KeychronBuild {
  const generation = options.generation ?? (/\bMax\b/i.test(name) ? 'wireless' : 'he');
  const settings = options.settings ?? GENERATIONS[generation].settings;
  return {
    ...GENERATIONS[generation],
    generation,
    settings,
    announces: options.announces ?? settings,
    litKeys: options.litKeys,
    windowsLayer: options.windowsLayer ?? 2,
    system: options.system ?? 'mac',
    analogVersion: options.analogVersion ?? 4,
    reportedProfileSize: options.reportedProfileSize,
    movesKeys: options.movesKeys ?? false,
  };
}
