import { lines, type Table } from './table';

const NOTES = 'C Cs/Db D Ds/Eb E F Fs/Gb G Gs/Ab A As/Bb B'.split(' ');

/** Under protocol 11, each octave starts at a multiple of 16. */
function octave(number: number): string {
  const rows = NOTES.map((spellings) => {
    const [note = '', ...flat] = spellings.split('/');
    const names = [note, ...flat].map((name) =>
      number === 0 ? `MI_${name}` : `MI_${name}${number} MI_${name}_${number}`,
    );
    const long = `QK_MIDI_NOTE_${note.replace('s', '_SHARP')}_${number}`;
    const pitch = `${note.replace('s', '♯')}${number}`;
    return `${names.join('*11 ')}${flat.length ? '' : '*11'} ${long} | MIDI ${pitch} | midi.note ${pitch}`;
  });
  return `11:71${number + 1}0 ${rows.join('\n')}`;
}

/** Before protocol 11, velocities 0 and 1 share a number. Vial takes it for velocity 1. */
const VELOCITY_NUMBERS = ['9.5:- 10:5C92', '9:5C92 9.5:5C92 10:5C92'];

const signed = (n: number): string => (n < 0 ? `N${-n}` : `${n}`);

// VIA kept protocol 11's MIDI numbers when QMK moved them, so its names are right only under that
// protocol.
export const SOUND_KEYS: Table = {
  audio: `
    9:5C1D 11:7480 AU_ON* QK_AUDIO_ON | Audio On | on Audio
    AU_OFF* QK_AUDIO_OFF | Audio Off | off Audio
    AU_TOGG AU_TOG* QK_AUDIO_TOGGLE | Audio Toggle | toggle Audio
    11:748A CK_TOGG CLICKY_TOGGLE* QK_AUDIO_CLICKY_TOGGLE FC_TOGG | Clicky Toggle | toggle Audio Clicky
    CK_ON CLICKY_ENABLE* QK_AUDIO_CLICKY_ON FC_ON | Clicky On | on Audio Clicky
    CK_OFF CLICKY_DISABLE* QK_AUDIO_CLICKY_OFF FC_OFF | Clicky Off | off Audio Clicky
    CK_UP CLICKY_UP* QK_AUDIO_CLICKY_UP | Clicky +
    CK_DOWN CLICKY_DOWN* QK_AUDIO_CLICKY_DOWN | Clicky -
    CK_RST CLICKY_RESET* QK_AUDIO_CLICKY_RESET | Clicky Reset
    MU_ON* QK_MUSIC_ON | Music On | on Music Mode
    MU_OFF* QK_MUSIC_OFF | Music Off | off Music Mode
    MU_TOGG MU_TOG* QK_MUSIC_TOGGLE | Music Toggle | toggle Music Mode
    MU_NEXT MU_MOD* QK_MUSIC_MODE_NEXT | Music Mode
    AU_NEXT MUV_IN QK_AUDIO_VOICE_NEXT | Voice +
    AU_PREV MUV_DE QK_AUDIO_VOICE_PREVIOUS | Voice -`,
  midi: `
    9:5C2C 11:7100 12:7100 MI_ON*11 QK_MIDI_ON | MIDI On | on MIDI
    MI_OFF*11 QK_MIDI_OFF | MIDI Off | off MIDI
    MI_TOGG MI_TOG*11 QK_MIDI_TOGGLE | MIDI Toggle | toggle MIDI
    ${lines(0, 5, octave)}
    11:7170 ${lines(-2, 7, (n) => `MI_OC${signed(n)} MI_OCT_${signed(n)}*11 QK_MIDI_OCTAVE_${signed(n)} | Octave ${n} | midi.octave ${n}`)}
    MI_OCTD*11 QK_MIDI_OCTAVE_DOWN | Octave -
    MI_OCTU*11 QK_MIDI_OCTAVE_UP | Octave +
    11:7180 ${lines(-6, 6, (n) => `MI_TR${signed(n)} MI_TRNS_${signed(n)}*11 QK_MIDI_TRANSPOSE_${signed(n)} | Transp ${n} | midi.transpose ${n}`)}
    MI_TRSD MI_TRNSD*11 QK_MIDI_TRANSPOSE_DOWN | Transp -
    MI_TRSU MI_TRNSU*11 QK_MIDI_TRANSPOSE_UP | Transp +
    11:7190 ${lines(0, 10, (n) => `${VELOCITY_NUMBERS[n] ?? ''} MI_VL${n} MI_VEL_${n}*11 QK_MIDI_VELOCITY_${n} | Veloc ${n} | midi.velocity ${n}`)}
    MI_VELD*11 QK_MIDI_VELOCITY_DOWN | Veloc -
    MI_VELU*11 QK_MIDI_VELOCITY_UP | Veloc +
    11:71A0 ${lines(1, 16, (n) => `MI_CH${n}*11 QK_MIDI_CHANNEL_${n} | Chan ${n} | midi.channel ${n}`)}
    MI_CHND MI_CHD*11 QK_MIDI_CHANNEL_DOWN | Chan -
    MI_CHNU MI_CHU*11 QK_MIDI_CHANNEL_UP | Chan +
    11:71C0 MI_AOFF MI_ALLOFF*11 QK_MIDI_ALL_NOTES_OFF | Notes Off
    MI_SUST*11 MI_SUS QK_MIDI_SUSTAIN | MIDI Sust
    MI_PORT*11 QK_MIDI_PORTAMENTO | MIDI Porta
    MI_SOST*11 QK_MIDI_SOSTENUTO | MIDI Sost
    MI_SOFT*11 QK_MIDI_SOFT | MIDI Soft
    MI_LEG*11 QK_MIDI_LEGATO | MIDI Legato
    MI_MOD*11 QK_MIDI_MODULATION | MIDI Mod
    MI_MODD MI_MODSD*11 QK_MIDI_MODULATION_SPEED_DOWN | Mod Speed-
    MI_MODU MI_MODSU*11 QK_MIDI_MODULATION_SPEED_UP | Mod Speed+
    MI_BNDD MI_BENDD*11 QK_MIDI_PITCH_BEND_DOWN | Bend -
    MI_BNDU MI_BENDU*11 QK_MIDI_PITCH_BEND_UP | Bend +`,
  sequencer: `
    9:5D2D 11:7200 SQ_ON QK_SEQUENCER_ON | Seq On
    SQ_OFF QK_SEQUENCER_OFF | Seq Off
    SQ_TOGG SQ_TOG QK_SEQUENCER_TOGGLE | Seq Toggle
    SQ_TMPD QK_SEQUENCER_TEMPO_DOWN | Tempo -
    SQ_TMPU QK_SEQUENCER_TEMPO_UP | Tempo +
    SQ_RESD QK_SEQUENCER_RESOLUTION_DOWN | Seq Res-
    SQ_RESU QK_SEQUENCER_RESOLUTION_UP | Seq Res+
    SQ_SALL QK_SEQUENCER_STEPS_ALL | Steps All
    SQ_SCLR QK_SEQUENCER_STEPS_CLEAR | Steps Clear`,
};
