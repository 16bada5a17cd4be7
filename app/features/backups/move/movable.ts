import type { LoadResult, Preview } from '../../../../protocol/features/backups/preview';
import { call } from '../../../connection/store';

interface Choices {
  readonly only?: string;
}

/** A layout of another model, as the two commands that show its move and carry it out. */
export interface Movable {
  preview(choices: Choices): Promise<Preview>;
  load(
    choices: Choices & { readonly partial?: boolean; readonly force?: boolean },
  ): Promise<LoadResult>;
}

export const movableFile = (
  keyboard: string,
  file: { fileName: string; text: string },
): Movable => ({
  preview: (choices) => call('layout.preview', { keyboard, ...file, ...choices, move: true }),
  load: (choices) => call('layout.load', { keyboard, ...file, ...choices, move: true }),
});

export const movableSnapshot = (keyboard: string, id: string): Movable => ({
  preview: (choices) => call('history.preview', { keyboard, id, ...choices, move: true }),
  load: (choices) => call('history.restore', { keyboard, id, ...choices, move: true }),
});
