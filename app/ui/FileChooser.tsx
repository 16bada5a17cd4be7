import { type ReactNode, useRef } from 'react';

export interface FileChoice {
  readonly takes?: 'file' | 'files' | 'folder';
  /** Narrows the chooser's first view; the content still decides. */
  readonly accept?: string;
  readonly onFiles: (files: [File, ...File[]]) => void;
}

interface FileChooserProps extends FileChoice {
  /** The button that opens it. */
  readonly children: (open: () => void) => ReactNode;
}

export function FileChooser({
  takes = 'file',
  accept,
  onFiles,
  children,
}: FileChooserProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      {children(() => input.current?.click())}
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={takes !== 'file'}
        {...(takes === 'folder' && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          // Clearing the input lets the same file be chosen again, as after the user has corrected
          // it.
          target.value = '';
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
