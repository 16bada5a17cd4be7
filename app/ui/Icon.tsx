import type { LucideIcon } from 'lucide-react/types';
import type { ReactNode } from 'react';

/**
 * A Lucide icon in the app's size and weight. Import each icon from `lucide-react/icons/NAME`,
 * because the package's index would make the build read thousands of files.
 */
export function Icon({ icon: Shape, size = 20 }: { icon: LucideIcon; size?: number }): ReactNode {
  return <Shape size={size} strokeWidth={1.7} style={{ flex: 'none' }} />;
}
