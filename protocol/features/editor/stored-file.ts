import * as z from 'zod/mini';
import type { VersionedDefinition } from '../../definitions/types';
import { readLayoutFile } from '../../formats/layout-file/read';
import type { LayoutFile, SaveFormat } from '../../formats/layout-file/schema';
import type { ShapeSource } from '../../layout/open/board';
import { type OpenedLayout, openLayout } from '../../layout/open/open';
import type { Problem } from '../../problem';
import { rowColOf } from '../../row-col';
import type { EditedCopy } from '../backups/history/edited-copies';
import type { Extras } from './extras';

export const MAX_OPEN_FILES = 10;

/** These notes are about the search for a definition, and end when the user gives one. */
export const ABOUT_SHAPE = /^(definition-|geometry-)/;

export const fileName = z.string().check(z.maxLength(1000));

/** What stays the same while a file is edited. */
export interface About {
  readonly name: string;
  /** What it is saved as, unless the user chooses another. */
  readonly format: SaveFormat;
  readonly shape: ShapeSource;
  /** What opening it has left out, and what else should be known. */
  readonly notes: readonly Problem[];
  /** The file's matrix is only the least one that holds its keys. */
  readonly isMatrixLeast?: boolean;
  readonly extras?: Extras;
}

export interface StoredFile extends Omit<EditedCopy, keyof About>, About {
  /** What it is drawn with, so that it opens again without a network. */
  readonly definition: VersionedDefinition;
  /** Changes with each write, so that a tab can tell that another one has written. */
  readonly stamp: string;
}

/** Opens a file that the editor itself has made. */
export function reopen(
  name: string,
  file: LayoutFile,
  definition: VersionedDefinition,
  shape: ShapeSource,
): OpenedLayout {
  return { ...openLayout(name, readLayoutFile(name, JSON.stringify(file)), definition), shape };
}

/** The file with its keys in a matrix that is no smaller than its own. */
export function widened(file: LayoutFile, { definition }: VersionedDefinition): LayoutFile {
  const { keywright } = file;
  const { matrix } = definition;
  const own = keywright?.matrix;
  if (!own || own.rows > matrix.rows || own.cols > matrix.cols) return file;
  const layers = file.layers.map((keys) =>
    Array.from({ length: matrix.rows * matrix.cols }, (_, at) => {
      const { row, col } = rowColOf(at, matrix.cols);
      return (col < own.cols ? keys[row * own.cols + col] : undefined) ?? 'KC_NO';
    }),
  );
  return { ...file, layers, keywright: { ...keywright, matrix } };
}
