import type { TFunction } from 'i18next';

/**
 * Definitions are written in English. The labels that Keywright knows are translated wherever they
 * stand, with N for their number; any other is the vendor's text and stays as it is.
 */
export function translateLabel(t: TFunction, label: string): string {
  if (!/^[A-Z\d][\w ./-]*$/.test(label)) return label;
  const [number] = /\b\d+\b/.exec(label) ?? [];
  const key = `menus:labels.${label.replace(/\b\d+\b/, 'N')}`;
  return t(key, { defaultValue: label, replace: { number: number ?? 'N' } });
}

const PATH_STEP = ' › ';

/** The way to a control, such as "Lighting › Backlight › Brightness". */
export function translatePath(t: TFunction, path: string): string {
  return path
    .split(PATH_STEP)
    .map((step) => translateLabel(t, step))
    .join(PATH_STEP);
}
