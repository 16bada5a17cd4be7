/** Each word or phrase, followed by ever shorter ways of writing it. */
const SHORT_FORMS = new Map(
  `Caps Lock,Caps,⇪;Print Screen,Prt Sc,Prt;Scroll Lock,Scr Lk,Scr;Num Lock,Num Lk,Num;Page Up,Pg Up,Pg↑;Page Down,Pg Dn,Pg↓;\
Switch to,Go to;Next key,Once;Backspace,Bksp,⌫;Bksp,⌫;Enter,Ent,↵;Space,Spc;Shift,Sft,⇧;Home,Hm;Pause,Brk;Menu,☰;\
Left,L;Right,R;Num,Num,;Layer ,L;Windows,Win;Command,Cmd,⌘;Cmd,⌘;Option,Opt,⌥;Control,Ctrl;\
Mouse,Ms;Wheel,Whl;Toggle,Tog;Matrix,Mtx;Screen,Scr;Speed,Spd;Mode,Md;Rewind,Rew`
    .split(';')
    .map((line) => {
      const [long = '', ...short] = line.split(',');
      return [long, short];
    }),
);

const SHORTENED = new RegExp(`\\b(${[...SHORT_FORMS.keys()].join('|')})\\b`, 'g');

/** The legend as it is, and then in ever shorter forms. */
export function shortFormsOf(legend: string): string[] {
  const shorter = [0, -1].map((step) =>
    legend.replace(SHORTENED, (long) => SHORT_FORMS.get(long)?.at(step) ?? long).trim(),
  );
  return [...new Set([legend.trim(), ...shorter.filter(Boolean)])];
}
