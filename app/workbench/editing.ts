import { create } from 'zustand';
import { keepForTab, keptForTab } from '../connection/page-option';
import { selectedKeyboard, useConnection } from '../connection/store';

interface Editing {
  /** While it is undefined, the first pane is open. */
  readonly paneId?: string;
  readonly layer: number;
  /** The keyboard's default layer when the page last went to it. */
  readonly followedLayer?: number;
  /** Ids of the selected keys, as the picture gives them. */
  readonly selected: ReadonlySet<string>;
}

const NOTHING: Editing = { layer: 0, selected: new Set() };

const EDITING = 'editing';
const visitNow = (): number | undefined => useConnection.getState().shown?.visit;
const stored = keptForTab<Omit<Editing, 'selected'> & { selected: string[]; visit: number }>(
  EDITING,
);
// Another page of the app may have turned to another keyboard before this code was loaded.
const kept = stored?.visit === visitNow() ? stored : undefined;

/**
 * What the user is working on, shared by the picture and the pane below it. It lasts for as long as
 * the tab stays on this page and with one keyboard, through reconnects and reloads.
 */
export const useEditing = create<Editing>(() => ({
  ...NOTHING,
  ...kept,
  selected: new Set(kept?.selected),
}));

useEditing.subscribe((now) =>
  keepForTab(EDITING, { ...now, selected: [...now.selected], visit: visitNow() }),
);

/** It runs ahead of the first render, so that no click lands on another layer. */
function openOnActiveLayer(): void {
  const keyboard = selectedKeyboard(useConnection.getState());
  const layer = keyboard?.status === 'ready' ? keyboard.defaultLayer : undefined;
  if (layer !== undefined && useEditing.getState().followedLayer === undefined) {
    useEditing.setState({ layer, followedLayer: layer });
  }
}

export function resetEditing(): void {
  useEditing.setState(NOTHING, true);
  openOnActiveLayer();
}

openOnActiveLayer();
useConnection.subscribe((now, before) =>
  now.shown?.visit === before.shown?.visit ? openOnActiveLayer() : resetEditing(),
);

export const selectPane = (paneId: string): void => useEditing.setState({ paneId });

export const selectLayer = (layer: number): void => useEditing.setState({ layer });

export const selectKeys = (ids: readonly string[]): void =>
  useEditing.setState({ selected: new Set(ids) });
