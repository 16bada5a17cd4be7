import { parseSite } from '../../../protocol/formats/share/site';
import { useSettings } from '../../settings/store';

/** The site from Settings, or '' without one. Storage that was edited by hand may hold anything. */
export function useShareSite(): string {
  const stored = useSettings((settings) => settings.shareSite);
  try {
    return parseSite(stored);
  } catch {
    return '';
  }
}
