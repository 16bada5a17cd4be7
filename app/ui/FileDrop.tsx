import Button from '@mui/material/Button';
import UploadIcon from 'lucide-react/icons/upload';
import { type ReactNode, useRef } from 'react';
import { FileChooser } from './FileChooser';
import styles from './FileDrop.module.css';
import { Icon } from './Icon';
import { useFileDrop } from './use-file-drop';

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** It takes any file: the content decides, not the name or the type. */
export function FileButton({ label, multiple, onFiles }: FileButtonProps): ReactNode {
  return (
    <FileChooser takes={multiple ? 'files' : 'file'} onFiles={onFiles}>
      {(open) => (
        <Button variant="outlined" startIcon={<Icon icon={UploadIcon} />} onClick={open}>
          {label}
        </Button>
      )}
    </FileChooser>
  );
}

export function FileDrop({ hint, ...button }: FileButtonProps & { hint: string }): ReactNode {
  const zone = useRef<HTMLDivElement>(null);
  const isOver = useFileDrop(({ files }) => files.length > 0 && button.onFiles([...files]), zone);
  return (
    <div ref={zone} className={styles.zone} data-over={isOver}>
      <span>{hint}</span>
      <FileButton {...button} />
    </div>
  );
}
