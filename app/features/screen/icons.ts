import GalleryHorizontalIcon from 'lucide-react/icons/gallery-horizontal';
import ImageIcon from 'lucide-react/icons/image';
import Layers2Icon from 'lucide-react/icons/layers-2';
import VideoIcon from 'lucide-react/icons/video';
import type { LucideIcon } from 'lucide-react/types';
import type { ToolName } from './tools';

export const TOOL_ICONS: Record<ToolName, LucideIcon> = {
  video: VideoIcon,
  image: ImageIcon,
  slider: GalleryHorizontalIcon,
  theme: Layers2Icon,
};
