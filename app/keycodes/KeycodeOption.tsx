import Typography from '@mui/material/Typography';
import type { HTMLAttributes, ReactNode } from 'react';

interface KeycodeOptionProps extends HTMLAttributes<HTMLLIElement> {
  readonly meaning: string;
}

/** A line of a list of suggestions: the keycode's name, then what it does. */
export function KeycodeOption({ meaning, children, ...item }: KeycodeOptionProps): ReactNode {
  return (
    <li {...item}>
      {children}
      <Typography noWrap color="textSecondary" variant="body2" sx={{ ml: 1.5 }}>
        {meaning}
      </Typography>
    </li>
  );
}
