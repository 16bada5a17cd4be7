import Button, { type ButtonProps } from '@mui/material/Button';
import { type ReactNode, useRef } from 'react';
import { Icon } from '../../ui/Icon';

interface ToolProps {
  readonly label: string;
  readonly icon: string;
  readonly disabled?: boolean;
  readonly variant?: ButtonProps['variant'];
}

/** Not really `disabled`: a button that disables itself would drop the focus. */
export function Tool({
  label,
  icon,
  disabled,
  variant,
  onClick,
}: ToolProps & { onClick: () => void }): ReactNode {
  return (
    <Button
      size="small"
      variant={variant ?? 'text'}
      color={variant ? 'primary' : 'inherit'}
      aria-disabled={disabled}
      startIcon={<Icon path={icon} size={18} />}
      sx={{
        px: 1.25,
        whiteSpace: 'nowrap',
        ...(disabled && { opacity: 0.4, pointerEvents: 'none' }),
      }}
      onClick={() => disabled || onClick()}
    >
      {label}
    </Button>
  );
}

interface FileToolProps extends ToolProps {
  readonly takes?: 'file' | 'files' | 'folder';
  /** Narrows the chooser's first view; the content still decides. */
  readonly accept?: string;
  readonly onFiles: (files: [File, ...File[]]) => void;
}

export function FileTool({ takes = 'file', accept, onFiles, ...tool }: FileToolProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Tool {...tool} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={takes !== 'file'}
        {...(takes === 'folder' && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          target.value = '';
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
