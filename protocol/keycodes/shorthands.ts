import { printHex } from './forms';
import { perNumbering } from './numbering';
import { SHIFTED } from './tables/shifted';

const QK_MACRO = 0x7700;

/** Names that stand for an expression. They are read, and never printed. */
export const shorthandsOf = perNumbering((numbering): ReadonlyMap<string, string> => {
  const shorthands = new Map([
    ['KC_MEH', 'MEH(KC_NO)'],
    ['KC_HYPR', 'HYPR(KC_NO)'],
  ]);
  for (const [key, , ...names] of SHIFTED) {
    for (const name of names) shorthands.set(name, `S(${key})`);
  }
  for (const layer of [1, 2, 3]) shorthands.set(`SPC_FN${layer}`, `LT(${layer},KC_SPC)`);
  for (let n = 0; n < 32; n++) {
    // Under protocol 11, QMK's own macro names lie two numbers below the macros that a VIA keyboard
    // plays.
    const macro = numbering === 11 ? printHex(QK_MACRO + n).toUpperCase() : `MACRO(${n})`;
    shorthands.set(`MC_${n}`, macro).set(`QK_MACRO_${n}`, macro).set(`QK_KB_${n}`, `CUSTOM(${n})`);
  }
  for (let n = 0; n < 16; n++) {
    const digits = String(n).padStart(2, '0');
    shorthands.set(`MACRO${digits}`, `MACRO(${n})`).set(`USER${digits}`, `CUSTOM(${n})`);
  }
  return shorthands;
});
