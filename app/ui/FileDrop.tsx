import Button from '@mui/material/Button';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import styles from './FileDrop.module.css';
import { Icon } from './Icon';
import { ICONS } from './icons';

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** It takes any file: the content decides, not the name or the type. */
export function FileButton({ label, multiple, onFiles }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Icon path={ICONS.upload} />}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // The same file can then be chosen again after it was mended.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

export function FileDrop({ hint, ...button }: FileButtonProps & { hint: string }): ReactNode {
  const [isOver, setOver] = useState(false);
  const hover = (event: DragEvent, over: boolean): void => {
    event.preventDefault();
    setOver(over);
  };
  return (
    <div
      className={styles.zone}
      data-over={isOver}
      onDragOver={(event) => hover(event, true)}
      onDragLeave={(event) => hover(event, false)}
      onDrop={(event) => {
        hover(event, false);
        const files = [...event.dataTransfer.files];
        if (files.length > 0) button.onFiles(files);
      }}
    >
      <span>{hint}</span>
      <FileButton {...button} />
    </div>
  );
}
