import { create } from 'zustand';

interface Editing {
  /** While it is undefined, the first pane is open. */
  readonly paneId?: string;
  readonly layer: number;
  /** Ids of the selected keys, as the picture gives them. */
  readonly selected: ReadonlySet<string>;
}

const NOTHING: Editing = { layer: 0, selected: new Set() };

/** What the user is working on, shared by the picture and the pane below it. */
export const useEditing = create<Editing>(() => NOTHING);

export const selectPane = (paneId: string): void => useEditing.setState({ paneId });

export const selectLayer = (layer: number): void => useEditing.setState({ layer });

export const selectKeys = (ids: readonly string[]): void =>
  useEditing.setState({ selected: new Set(ids) });

export const resetEditing = (): void => useEditing.setState(NOTHING, true);
