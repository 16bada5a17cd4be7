import { useState } from 'react';
import { toProblem, type Problem } from '../../../protocol/problem';
import type { Size } from '../../media/geometry';
import { CLIPS, STILLS, type InspectJob, type Media } from '../../media/jobs';
import { runJob } from '../../media/run-job';
import type { ChangeComposition } from './composition';
import { droppedFiles } from './dropped-files';
import { placeItem } from './placement';
import { screenProblems } from './problems';
import type { ToolName } from './tools';

const POSTER_PX = 1024;
const THUMBNAIL_PX = 240;
/** Hidden files that operating systems put in folders. */
const SYSTEM_FILE = /^(\..*|thumbs\.db|desktop\.ini)$/i;

/** 2.png comes before 10.png, as in a file manager. */
export function slidesIn(files: readonly File[]): File[] {
  const seen = files.filter(({ name }) => !SYSTEM_FILE.test(name));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return (seen.length > 0 ? seen : [...files]).sort((a, b) => compare(a.name, b.name));
}

export interface Importer {
  readonly isBusy: boolean;
  /** The files that were left out, and why. */
  readonly refused: readonly Problem[];
  readonly dismiss: () => void;
  readonly importMedia: (files: File[]) => void;
  readonly importDropped: (dropped: DataTransfer) => void;
  /** `room` is how many more items the theme takes. */
  readonly importItems: (files: File[], view: Size, room: number) => void;
}

/**
 * Imports files into a tool. What the tool already holds stays unless a usable file replaces it.
 */
export function useImport(tool: ToolName, change: ChangeComposition): Importer {
  const [state, setState] = useState({ isBusy: false, refused: [] as readonly Problem[] });

  function read(job: InspectJob, take: (media: Media[]) => Problem[]): void {
    setState({ isBusy: true, refused: [] });
    void runJob('inspect', job)
      .then(({ media, refused }) => [...refused, ...(media.length > 0 ? take(media) : [])])
      .catch((error: unknown) => [toProblem(error)])
      .then((refused) => setState({ isBusy: false, refused }));
  }

  function importMedia(files: File[]): void {
    const job =
      tool === 'slider'
        ? { files: slidesIn(files), accept: STILLS, posterPx: THUMBNAIL_PX }
        : {
            files: slidesIn(files).slice(0, 1),
            accept: tool === 'image' ? STILLS : CLIPS,
            posterPx: POSTER_PX,
          };
    read(job, (media) => {
      change({ media, crop: undefined });
      return [];
    });
  }

  return {
    ...state,
    dismiss: () => setState({ ...state, refused: [] }),
    importMedia,
    importDropped(dropped) {
      const refuse = (problem: Problem): void => setState({ isBusy: false, refused: [problem] });
      droppedFiles(dropped).then(
        (files) =>
          files.length > 0 ? importMedia(files) : refuse(screenProblems.problem('empty-folder')),
        (error: unknown) => refuse(toProblem(error)),
      );
    },
    importItems(files, view, room) {
      read({ files, accept: [...CLIPS, ...STILLS], posterPx: POSTER_PX }, (found) => {
        change(({ items }) => {
          const all = [...items];
          for (const media of found.slice(0, room)) {
            const id = Math.max(0, ...all.map((item) => item.id)) + 1;
            const taken = all.map(({ rect }) => rect);
            all.push({ id, media, rect: placeItem(view, media, taken), alpha: 1, animation: 0 });
          }
          return { items: all, selectedId: all.at(-1)?.id };
        });
        return found
          .slice(room)
          .map(({ file }) => screenProblems.problem('no-room-for-item', { file: file.name }));
      });
    },
  };
}
