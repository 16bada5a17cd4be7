import type { ReactNode } from 'react';
import { BootPage } from '../features/firmware/BootPage';

export default function Boot2(): ReactNode {
  return <BootPage anyPort />;
}
