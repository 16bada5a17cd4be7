import type { Table } from './table';

export const LIGHTING_KEYS: Table = {
  backlight: `
    9:5CBF 11:7802 BL_TOGG* QK_BACKLIGHT_TOGGLE | BL Toggle | backlight.toggle
    9:5CBB 11:7800 BL_ON* QK_BACKLIGHT_ON | BL On | backlight.on
    BL_OFF* QK_BACKLIGHT_OFF | BL Off | backlight.off
    11:7803 BL_DOWN BL_DEC* QK_BACKLIGHT_DOWN | BL - | backlight.dimmer
    BL_UP BL_INC* QK_BACKLIGHT_UP | BL + | backlight.brighter
    9:5CC0 BL_STEP* QK_BACKLIGHT_STEP | BL Cycle | backlight.step
    BL_BRTG* QK_BACKLIGHT_TOGGLE_BREATHING | BL Breath | backlight.breathing`,
  rgb: `
    9:5CC2 11:7820 UG_TOGG RGB_TOG* QK_UNDERGLOW_TOGGLE | RGB Toggle | rgb.toggle
    UG_NEXT RGB_MOD* QK_UNDERGLOW_MODE_NEXT RGB_MODE_FORWARD | RGB Mode+ | rgb.next
    UG_PREV RGB_RMOD* QK_UNDERGLOW_MODE_PREVIOUS RGB_MODE_REVERSE | RGB Mode- | rgb.previous
    UG_HUEU RGB_HUI* QK_UNDERGLOW_HUE_UP | RGB Hue+ | rgb.hueUp
    UG_HUED RGB_HUD* QK_UNDERGLOW_HUE_DOWN | RGB Hue- | rgb.hueDown
    UG_SATU RGB_SAI* QK_UNDERGLOW_SATURATION_UP | RGB Sat+ | rgb.saturationUp
    UG_SATD RGB_SAD* QK_UNDERGLOW_SATURATION_DOWN | RGB Sat- | rgb.saturationDown
    UG_VALU RGB_VAI* QK_UNDERGLOW_VALUE_UP | RGB Bri+ | rgb.brighter
    UG_VALD RGB_VAD* QK_UNDERGLOW_VALUE_DOWN | RGB Bri- | rgb.dimmer
    UG_SPDU RGB_SPI* QK_UNDERGLOW_SPEED_UP | RGB Speed+ | rgb.faster
    UG_SPDD RGB_SPD* QK_UNDERGLOW_SPEED_DOWN | RGB Speed- | rgb.slower`,
  rgbEffects: `
    9:5CCD 11:782B RGB_M_P* RGB_MODE_PLAIN | RGB Plain | rgb.effect Plain
    RGB_M_B* RGB_MODE_BREATHE | RGB Breath | rgb.effect Breathe
    RGB_M_R* RGB_MODE_RAINBOW | RGB Rainbw | rgb.effect Rainbow
    RGB_M_SW* RGB_MODE_SWIRL | RGB Swirl | rgb.effect Swirl
    RGB_M_SN* RGB_MODE_SNAKE | RGB Snake | rgb.effect Snake
    RGB_M_K* RGB_MODE_KNIGHT | RGB Knight | rgb.effect Knight
    RGB_M_X* RGB_MODE_XMAS | RGB Xmas | rgb.effect Christmas
    RGB_M_G* RGB_MODE_GRADIENT | RGB Grad | rgb.effect Gradient
    RGB_M_T RGB_MODE_RGBTEST*11+ | RGB Test | rgb.effect RGB Test
    9:5D5D RGB_M_TW RGB_MODE_TWINKLE | RGB Twinkl | rgb.effect Twinkle`,
  rgbMatrix: `
    12:7840 RM_ON* QK_RGB_MATRIX_ON | Matrix On | rgbMatrix.on
    RM_OFF* QK_RGB_MATRIX_OFF | Matrix Off | rgbMatrix.off
    RM_TOGG* QK_RGB_MATRIX_TOGGLE | Matrix Toggle | rgbMatrix.toggle
    RM_NEXT* QK_RGB_MATRIX_MODE_NEXT | Matrix Mode+ | rgbMatrix.next
    RM_PREV* QK_RGB_MATRIX_MODE_PREVIOUS | Matrix Mode- | rgbMatrix.previous
    RM_HUEU* QK_RGB_MATRIX_HUE_UP | Matrix Hue+ | rgbMatrix.hueUp
    RM_HUED* QK_RGB_MATRIX_HUE_DOWN | Matrix Hue- | rgbMatrix.hueDown
    RM_SATU* QK_RGB_MATRIX_SATURATION_UP | Matrix Sat+ | rgbMatrix.saturationUp
    RM_SATD* QK_RGB_MATRIX_SATURATION_DOWN | Matrix Sat- | rgbMatrix.saturationDown
    RM_VALU* QK_RGB_MATRIX_VALUE_UP | Matrix Bri+ | rgbMatrix.brighter
    RM_VALD* QK_RGB_MATRIX_VALUE_DOWN | Matrix Bri- | rgbMatrix.dimmer
    RM_SPDU* QK_RGB_MATRIX_SPEED_UP | Matrix Speed+ | rgbMatrix.faster
    RM_SPDD* QK_RGB_MATRIX_SPEED_DOWN | Matrix Speed- | rgbMatrix.slower
    RM_FLGN QK_RGB_MATRIX_FLAG_NEXT | Matrix Zone+ | rgbMatrix.nextZone
    RM_FLGP QK_RGB_MATRIX_FLAG_PREVIOUS | Matrix Zone- | rgbMatrix.previousZone`,
  ledMatrix: `
    12:7810 LM_ON QK_LED_MATRIX_ON | LED On | ledMatrix.on
    LM_OFF QK_LED_MATRIX_OFF | LED Off | ledMatrix.off
    LM_TOGG QK_LED_MATRIX_TOGGLE | LED Toggle | ledMatrix.toggle
    LM_NEXT QK_LED_MATRIX_MODE_NEXT | LED Mode+ | ledMatrix.next
    LM_PREV QK_LED_MATRIX_MODE_PREVIOUS | LED Mode- | ledMatrix.previous
    LM_BRIU QK_LED_MATRIX_BRIGHTNESS_UP | LED Bri+ | ledMatrix.brighter
    LM_BRID QK_LED_MATRIX_BRIGHTNESS_DOWN | LED Bri- | ledMatrix.dimmer
    LM_SPDU QK_LED_MATRIX_SPEED_UP | LED Speed+ | ledMatrix.faster
    LM_SPDD QK_LED_MATRIX_SPEED_DOWN | LED Speed- | ledMatrix.slower
    LM_FLGN QK_LED_MATRIX_FLAG_NEXT | LED Zone+ | ledMatrix.nextZone
    LM_FLGP QK_LED_MATRIX_FLAG_PREVIOUS | LED Zone- | ledMatrix.previousZone`,
  wilba: `
    9:5F00 11:- BR_INC* | Light + | backlight.brighter
    BR_DEC* | Light - | backlight.dimmer
    EF_INC* | Effect + | backlight.next
    EF_DEC* | Effect - | backlight.previous
    ES_INC* | Speed + | backlight.faster
    ES_DEC* | Speed - | backlight.slower
    H1_INC* | Hue1 + | color.hueUp 1
    H1_DEC* | Hue1 - | color.hueDown 1
    S1_INC* | Sat1 + | color.saturationUp 1
    S1_DEC* | Sat1 - | color.saturationDown 1
    H2_INC* | Hue2 + | color.hueUp 2
    H2_DEC* | Hue2 - | color.hueDown 2
    S2_INC* | Sat2 + | color.saturationUp 2
    S2_DEC* | Sat2 - | color.saturationDown 2`,
};
