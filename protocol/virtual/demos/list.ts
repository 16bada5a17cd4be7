// The first page loads this file, so it imports nothing.

export type DemoId =
  'seventy-five' | 'split' | 'macropad' | 'classic' | 'analog' | 'studio' | 'vial' | 'keychron';

export const DEMOS: readonly { readonly id: DemoId; readonly name: string }[] = [
  { id: 'seventy-five', name: 'Keywright 75' },
  { id: 'split', name: 'Keywright Split' },
  { id: 'macropad', name: 'Keywright Pad' },
  { id: 'classic', name: 'Keywright Classic 60' },
  { id: 'analog', name: 'Keywright Analog' },
  { id: 'studio', name: 'Keywright Studio' },
  { id: 'vial', name: 'Keywright Vial' },
  { id: 'keychron', name: 'Keywright HE' },
];
