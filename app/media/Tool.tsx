import Button, { type ButtonProps } from '@mui/material/Button';
import type { LucideIcon } from 'lucide-react/types';
import type { ReactNode } from 'react';
import { type FileChoice, FileChooser } from '../ui/FileChooser';
import { Icon } from '../ui/Icon';

interface ToolProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly disabled?: boolean;
  readonly variant?: ButtonProps['variant'];
}

/**
 * A toolbar button. It uses `aria-disabled`, because a button that disables itself would drop the
 * focus.
 */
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
      startIcon={<Icon icon={icon} size={18} />}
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

export function FileTool({ takes, accept, onFiles, ...tool }: ToolProps & FileChoice): ReactNode {
  return (
    <FileChooser {...{ takes, accept, onFiles }}>
      {(open) => <Tool {...tool} onClick={open} />}
    </FileChooser>
  );
}
