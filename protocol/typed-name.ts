// Names that users give to things: profiles, layers and macros.

/** A name as it is stored. */
export const tidyName = (typed: string): string =>
  typed.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Equal for names that differ only in case, in width, in spaces around words or in unseen marks. */
const folded = (name: string): string =>
  tidyName(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .toLowerCase()
    .toUpperCase();

export const isSameName = (one: string, other: string): boolean => folded(one) === folded(other);

/** Whether nothing of it can be seen. */
export const isBlankName = (name: string): boolean => folded(name) === '';

/** Such characters would disturb a terminal, an SVG file or the text around the name. */
export const hasControls = (name: string): boolean =>
  /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/u.test(name);
