import HeadphonesIcon from 'lucide-react/icons/headphones';
import LightbulbIcon from 'lucide-react/icons/lightbulb';
import MonitorIcon from 'lucide-react/icons/monitor';
import SettingsIcon from 'lucide-react/icons/settings';
import type { LucideIcon } from 'lucide-react/types';

export function iconFor(label: string): LucideIcon {
  if (/light|rgb/i.test(label)) return LightbulbIcon;
  if (/audio|sound/i.test(label)) return HeadphonesIcon;
  return /display|oled|lcd/i.test(label) ? MonitorIcon : SettingsIcon;
}
