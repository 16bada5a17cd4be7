import { layoutFile } from '../../formats/layout-file/schema';
import { toFragment } from '../../formats/share/link';
import type { Problem } from '../../problem';

export interface ShareLink {
  readonly link: string;
  readonly warnings: readonly Problem[];
}

/** A link to the Keywright at `site`, from a layout that was saved in our own format without macros. */
export function toLink(
  site: string,
  saved: { text: string; warnings: readonly Problem[] },
): ShareLink {
  const { fragment, warnings } = toFragment(layoutFile.parse(JSON.parse(saved.text)));
  // VIA never sees a link, so what it cannot spell is no loss.
  const apt = saved.warnings.filter((each) => (each.cause ?? each).code !== 'no-via-name');
  return { link: `${site}/${fragment}`, warnings: [...apt, ...warnings] };
}
