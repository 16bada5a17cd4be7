/**
 * What each key types under a computer's layout. The facts are from QMK's `keymap_extras`.
 *
 * A layout is a list of levels: plain, Shift, AltGr (Option on a Mac), Shift+AltGr, right Ctrl and
 * Shift+right Ctrl. A level has one character for each of `TABLE_KEYS`. A space stands for nothing,
 * and ◌ follows a dead key. Right-to-left letters are escaped, or editors would reorder the line.
 */
export const LEVELS: Readonly<Record<string, readonly string[]>> = {
  belgian: [
    '²&é"\'(§è!çà)-azertyuiop^◌$µqsdfghjklmù<wxcvbn,;:=',
    '³1234567890°_AZERTYUIOP¨◌*£QSDFGHJKLM%>WXCVBN?./+',
    ' |@#  ^  {}    €       []`◌          ´◌\\         ~',
  ],
  bepo: [
    '$"«»()@+-/*=%bépoè^◌vdljzwçauie,ctsrnmêàyx.k\'qghf',
    '#1234567890°`BÉPOÈ!VDLJZWÇAUIE;CTSRNMÊÀYX:K?QGHF  \u00a0',
    '–—<>[]^±−÷×≠‰|´◌&œ`◌¡ˇ◌ð/◌ĳə˘◌¸◌æù¨◌€ ©þß®~◌¯◌ \\{}…~ °◌µ◌†˛◌  _',
    '¶„“”≤≥ ¬¼½¾′″¦˝◌§Œ   Ð ĲƏ ,◌ÆÙ˙◌¤◌\u031b◌ſÞẞ™ º  ‘’·⌨\u0309◌\u0323◌ ‡ª  \u202f',
  ],
  brazilian_abnt2: [
    "'1234567890-=qwertyuiop´◌[]asdfghjklç~◌\\zxcvbnm,.;/  .,",
    '"!@#$%¨◌&*()_+QWERTYUIOP`◌{}ASDFGHJKLÇ^◌|ZXCVBNM<>:?',
    ' ¹²³£¢¬     §  °        ªº              ₢',
  ],
  canadian_french: [
    '#1234567890-=qwertyuiop^◌¸◌<asdfghjkl;`◌«zxcvbnm,.é',
    '|!"/$%?&*()_+QWERTYUIOP ¨◌>ASDFGHJKL: »ZXCVBNM\' É',
    '\\±@£¢¤¬¦²³¼½¾        §¶[]}         ~{°      µ¯\u00ad´◌',
  ],
  canadian_multilingual: [
    '/1234567890-=qwertyuiop^◌çàasdfghjkl;éùzxcvbnm,.é',
    '\\!@#$%?&*()_+QWERTYUIOP¨◌ÇÀASDFGHJKL:ÉÙZXCVBNM\'"É',
    '|   ¤  {}[] ¬  €       `◌~◌          °  «»     <>',
    '',
    ' ¹²³¼½¾     ¸◌Ωłœ¶ŧ←↓→øþ ~ æßð ŋħĳĸŀ´◌    ¢“”ŉμ―˙◌',
    '\u00ad¡ £ ⅜⅝⅞™± ¿˛◌ ŁŒ®Ŧ¥↑ıØÞ°◌¯◌˘◌Æ§ÐªŊĦĲ Ŀ˝◌ˇ◌¦  ©‘’♪º×÷',
  ],
  colemak: [
    "`1234567890-=qwfpgjluy;[]\\arstdhneio' zxcvbkm,./",
    '~!@#$%^&*()_+QWFPGJLUY:{}|ARSTDHNEIO" ZXCVBKM<>?',
  ],
  croatian: [
    "¸◌1234567890'+qwertzuiopšđžasdfghjklčć<yxcvbnm,.-",
    '¨◌!"#$%&/()=?*QWERTZUIOPŠĐŽASDFGHJKLČĆ>YXCVBNM;:_',
    ' ~ˇ◌^◌˘◌°◌˛◌`˙◌´◌˝◌  \\|€       ÷×¤   []  łŁ ß    @{}§',
  ],
  czech: [
    ';+ěščřžýáíé=´◌qwertzuiopú)¨◌asdfghjklů§\\yxcvbnm,.-',
    '°◌1234567890%ˇ◌QWERTZUIOP/(\'ASDFGHJKL"!|YXCVBNM?:_',
    ' ~ ^◌˘◌ ˛◌`◌˙◌ ˝◌ ¸◌  €       ÷×¤ đĐ[]  łŁ$ß  #&@{} <>*',
  ],
  czech_mac_ansi: [
    "\\+ěščřžýáíé='◌qwertzuiopú)¨◌asdfghjklů§ yxcvbnm,.-",
    '|1234567890%ˇ◌QWERTZUIOP/(`ASDFGHJKL"! YXCVBNM?:_',
    "  @#$~^&*{}°◌^◌ ėę€ ż    [] ąß∂  ‘’ ł;'      ‚ <>–",
    ' ¬•≠£◊†¶÷«»,◌-◌ ĖĘ®™Ż    ‹›"◌Ą∑∆  “” Ł…~◌   ©√ „ ≤≥—',
  ],
  czech_mac_iso: [
    " +ěščřžýáíé='◌qwertzuiopú)¨◌asdfghjklů§\\yxcvbnm,.-",
    ' 1234567890%ˇ◌QWERTZUIOP/(`ASDFGHJKL"!|YXCVBNM?:_',
    "  @#$~^&*{}°◌^◌ ėę€ ż    [] ąß∂  ‘’ ł;'      ‚ <>–",
    ' ¬•≠£◊†¶÷«»,◌-◌ ĖĘ®™Ż    ‹›"◌Ą∑∆  “” Ł…~◌   ©√ „ ≤≥—',
  ],
  danish: [
    "½1234567890+´◌qwertyuiopå¨◌'asdfghjklæø<zxcvbnm,.-",
    '§!"#¤%&/()=?`◌QWERTYUIOPÅ^◌*ASDFGHJKLÆØ>ZXCVBNM;:_',
    '  @£$€ {[]} |           ~◌            \\      µ',
  ],
  dvorak: [
    "`1234567890[]',.pyfgcrl/=\\aoeuidhtns- ;qjkxbmwvz",
    '~!@#$%^&*(){}"<>PYFGCRL?+|AOEUIDHTNS_ :QJKXBMWVZ',
  ],
  dvorak_fr: [
    "«»/-è\\^◌(`◌)_[]:'ég.hvcmkz¨◌~◌oauebfstndwà;q,iyxrlpj",
    '*1234567890+%?<>G!HVCMKZ=#OAUEBFSTNDWç|Q@IYXRLPJ',
  ],
  dvorak_programmer: [
    "$&[{}(=*)+]!#;,.pyfgcrl/@\\aoeuidhtns- 'qjkxbmwvz",
    '~%7531902468`:<>PYFGCRL?^|AOEUIDHTNS_ "QJKXBMWVZ',
  ],
  estonian: [
    "ˇ◌1234567890+´◌qwertyuiopüõ'asdfghjklöä<zxcvbnm,.-",
    '~◌!"#¤%&/()=?`◌QWERTYUIOPÜÕ*ASDFGHJKLÖÄ>ZXCVBNM;:_',
    '  @£$€ {[]}\\            §½ š        ^◌|ž',
  ],
  eurkey: [
    "`1234567890-=qwertyuiop[]\\asdfghjkl;' zxcvbnm,./",
    '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:" ZXCVBNM<>?',
    '`◌¡ªº£€^◌˚◌„“”–×æåëýþÿüïöœ«»¬äßðèéùúĳø°´◌ àáçìíñμ◌òó¿',
    '~◌¹²³¥¢ˇ◌¯◌‚‘’—÷ ÅËÝÞŸÜÏÖŒ‹›¦Ä§ÐÈÉÙÚĲØ·¨◌ ÀÁÇÌÍÑ ÒÓ…',
  ],
  farsi: [
    '\u200d۱۲۳۴۵۶۷۸۹۰-=\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u062c\u0686\\\u0634\u0633\u06cc\u0628\u0644\u0627\u062a\u0646\u0645\u06a9\u06af<\u0638\u0637\u0632\u0631\u0630\u062f\u067e\u0648./',
    '÷!\u066c\u066b\ufdfc٪×،*)(\u0640+\u0652\u064c\u064d\u064b\u064f\u0650\u064e ][}{ \u0624\u0626\u064a\u0625\u0623\u0622\u0629»«:\u061b>\u0643\u0653\u0698\u0670\u200c\u0654\u0621  \u061f',
    '~`@#$%^&•\u200e\u200f_−◌° €    \u202d\u202e\u202c\u202a\u202b-  \u0649  \u0671 ﴾﴿;" |  \u0656 \u0621…,\'?',
    ' 1234567890                          ¦            \u202f',
  ],
  finnish: [
    "§1234567890+´◌qwertyuiopå¨◌'asdfghjklöä<zxcvbnm,.-",
    '½!"#¤%&/()=?`◌QWERTYUIOPÅ^◌*ASDFGHJKLÖÄ>ZXCVBNM;:_',
    '  @£$€ {[]}\\            ~◌            |      µ',
  ],
  french: [
    '²&é"\'(-è_çà)=azertyuiop^◌$*qsdfghjklmù<wxcvbn,;:!',
    ' 1234567890°+AZERTYUIOP¨◌£µQSDFGHJKLM%>WXCVBN?./§',
    '  ~◌#{[|`◌\\ @]}  €        ¤',
  ],
  french_afnor: [
    "@àéèê()‘’«»'^◌azertyuiop-+*qsdfghjklm/<wxcvbn.,:;",
    '#1234567890"¨◌AZERTYUIOP–±½QSDFGHJKLM\\>WXCVBN?!…=',
    '˘◌§´◌`◌&[]¯◌_“”°ˇ◌æ£€®{}ù˙◌œ%−†×θß$¤◌µ◌€◌ ∕◌|∞÷≤ʒ©ç¸◌−◌~◌¿¡·≃',
    '\u0311◌    ˝◌\u030f◌ —‹›˚◌     ™  \u0323◌ ‰‑‡¼     ˍ◌    √≥   ˛◌   \u0326◌ ≠',
  ],
  french_mac_iso: [
    '@&é"\'(§è!çà)-azertyuiop^$`qsdfghjklmù<wxcvbn,;:=',
    '#1234567890°_AZERTYUIOP¨◌*£QSDFGHJKLM%>WXCVBN?./+',
    '•\uf8ffë“‘{¶«¡Çø}—æÂê®†úºîœπô€ ‡Ò∂ƒﬁÌÏÈ¬µÙ≤‹≈©◊ß~◌∞…÷≠',
    'Ÿ´◌„  [å»ÛÁØ]–ÆÅÊ‚™ÚªïŒ∏Ô¥ Ω∑∆·ﬂÎÍË|Ó‰≥›⁄¢√∫ı¿ \\±',
  ],
  german: [
    '^◌1234567890ß´◌qwertzuiopü+#asdfghjklöä<yxcvbnm,.-',
    '°!"§$%&/()=?`◌QWERTZUIOPÜ*\'ASDFGHJKLÖÄ>YXCVBNM;:_',
    '  ²³   {[]}\\ @ €        ~            |      µ',
  ],
  german_mac_iso: [
    '^◌1234567890ß´◌qwertzuiopü+#asdfghjklöä<yxcvbnm,.-',
    '°!"§$%&/()=?`◌QWERTZUIOPÜ*\'ASDFGHJKLÖÄ>YXCVBNM;:_',
    '„¡“¶¢[]|{}≠¿ «∑€®†Ω¨◌⁄øπ•±‘å‚∂ƒ©ªº∆@œæ≤¥≈ç√∫~◌µ∞…–',
    ' ¬” £ﬁ \\˜·¯˙˚» ‰¸˝ˇÁÛØ∏ \uf8ff ÅÍ™ÏÌÓı ﬂŒÆ≥‡ÙÇ◊‹›˘˛÷—',
  ],
  greek: [
    "`1234567890-=;ςερτυθιοπ[]\\ασδφγηξκλ΄◌' ζχψωβνμ,./",
    '~!@#$%^&*()_+:΅◌ΕΡΤΥΘΙΟΠ{}|ΑΣΔΦΓΗΞΚΛ¨◌" ΖΧΨΩΒΝΜ<>?',
    '  ²³£§¶ ¤¦°±½  €® ¥    «»¬              ©',
  ],
  hebrew: [
    ";1234567890-=/'\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4][\\\u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7\u05dc\u05da\u05e3, \u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5.",
    '~!@#$%^&*)(_+          }{|         :"        ><?',
    '   €₪°  ×         \u05f0           \u05f1\u05f2               ÷',
  ],
  hungarian: [
    '0123456789öüóqwertzuiopőúűasdfghjkléáíyxcvbnm,.-',
    '§\'"+!%/=()ÖÜÓQWERTZUIOPŐÚŰASDFGHJKLÉÁÍYXCVBNM?:_',
    ' ~ˇ◌^◌˘◌°◌˛◌`˙◌´◌˝◌¨◌¸◌\\|Ä   €   ÷×¤äđĐ[]  łŁ$ß<>#&@{} ; *',
  ],
  icelandic: [
    "°◌1234567890ö-qwertyuiopð'+asdfghjklæ´◌<zxcvbnm,.þ",
    '¨◌!"#$%&/()=Ö_QWERTYUIOPÐ?*ASDFGHJKLÆ >ZXCVBNM;:Þ',
    '°      {[]}\\ @ €        ~`◌          ^◌|      µ',
  ],
  irish: [
    "`1234567890-=qwertyuiop[]#asdfghjkl;'\\zxcvbnm,./",
    '¬!"£$%^&*()_+QWERTYUIOP{}~ASDFGHJKL:@|ZXCVBNM<>?',
    '¦   €          é   úíó    á         ´◌',
    '               É   ÚÍÓ    Á',
  ],
  italian: [
    "\\1234567890'ìqwertyuiopè+ùasdfghjklòà<zxcvbnm,.-",
    '|!"£$%&/()=?^QWERTYUIOPé*§ASDFGHJKLç°>ZXCVBNM;:_',
    '               €       []          @#',
    '                       {}',
  ],
  italian_mac_ansi: [
    "<1234567890'ìqwertyuiopè+ùasdfghjklòà\\zxcvbnm,.-",
    '>!"£$%&/()=?^QWERTYUIOPé*§ASDFGHJKLç°|ZXCVBNM;:_',
    '≤«“‘¥~‹÷´◌`◌≠¡ˆ◌„Ω€®™æ¨◌œøπ[]¶åß∂ƒ∞∆ªº¬@#`∑†©√∫˜◌µ…•–',
    '≥»”’¢‰›⁄\uf8ff ≈¿±‚ÀÈÌÒÆÙŒØ∏{}◊Å¯˘˙˚¸˝˛ˇÇ   ‡ÁÉÍÓÚ ·—',
  ],
  italian_mac_iso: [
    "\\1234567890'ìqwertyuiopè+ùasdfghjklòà<zxcvbnm,.-",
    '|!"£$%&/()=?^QWERTYUIOPé*§ASDFGHJKLç°>ZXCVBNM;:_',
    '`«“‘¥~‹÷´◌`◌≠¡ˆ◌„Ω€®™æ¨◌œøπ[]¶åß∂ƒ∞∆ªº¬@#≤∑†©√∫˜◌µ…•–',
    'ı»”’¢‰›⁄\uf8ff ≈¿±‚ÀÈÌÒÆÙŒØ∏{}◊Å¯˘˙˚¸˝˛ˇÇ ≥ ‡ÁÉÍÓÚ ·—',
  ],
  japanese: [
    ' 1234567890-^qwertyuiop@[]asdfghjkl;: zxcvbnm,./\\¥',
    ' !"#$%&\'() =~QWERTYUIOP`{}ASDFGHJKL+* ZXCVBNM<>?_|',
  ],
  korean: [
    "`1234567890-=qwertyuiop[]₩asdfghjkl;' zxcvbnm,./",
    '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:" ZXCVBNM<>?',
  ],
  latvian: [
    "`1234567890-=qwertyuiop[]\\asdfghjkl;'◌\\zxcvbnm,./",
    '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:"◌ ZXCVBNM<>?',
    '\u00ad\u00a0«»€ ’    –   ēŗ  ūīō    āš  ģ  ķļ ´◌ ž č  ņ',
    '    §° ±×  —   ĒŖ  ŪĪŌ    ĀŠ  Ģ  ĶĻ ¨◌ Ž Č  Ņ',
  ],
  lithuanian_azerty: [
    '`!-/;:,.=()?xąžertyuiopįwqasdšghjklųė<zūcvbnmčfę',
    '~1234567890+XĄŽERTYUIOPĮWQASDŠGHJKLŲĖ>ZŪCVBNMČFĘ',
    '´@_#$§^&*[]\'%  €       {}|          "–       „“\\',
  ],
  lithuanian_qwerty: [
    "`ąčęėįšųū90-žqwertyuiop[]\\asdfghjkl;' zxcvbnm,./",
    '~ĄČĘĖĮŠŲŪ()_ŽQWERTYUIOP{}|ASDFGHJKL:" ZXCVBNM<>?',
    ' 12345678   =  €',
    ' !@#$%^&*   +',
  ],
  norman: [
    "`1234567890-=qwdfkjurl;[]\\asetgynioh' zxcvbpm,./",
    '~!@#$%^&*()_+QWDFKJURL:{}|ASETGYNIOH" ZXCVBPM<>?',
  ],
  norwegian: [
    "|1234567890+\\qwertyuiopå¨◌'asdfghjkløæ<zxcvbnm,.-",
    '§!"#¤%&/()=?`◌QWERTYUIOPÅ^◌*ASDFGHJKLØÆ>ZXCVBNM;:_',
    '  @£$€ {[]} ´◌           ~◌                   µ',
  ],
  polish: [
    "`1234567890-=qwertyuiop[]\\asdfghjkl;' zxcvbnm,./",
    '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:" ZXCVBNM<>?',
    '               ę   € ó    ąś      ł   żźć  ń',
    '               Ę     Ó    ĄŚ      Ł   ŻŹĆ  Ń',
  ],
  portuguese: [
    "\\1234567890'«qwertyuiop+´◌~◌asdfghjklçº<zxcvbnm,.-",
    '|!"#$%&/()=?»QWERTYUIOP*`◌^◌ASDFGHJKLÇª>ZXCVBNM;:_',
    '  @£§  {[]}    €       ¨◌',
  ],
  portuguese_mac_iso: [
    "§1234567890'+qwertyuiopº´◌\\asdfghjklç~◌<zxcvbnm,.-",
    '±!"#$%&/()=?*QWERTYUIOPª`◌|ASDFGHJKLÇ^◌>ZXCVBNM;:_',
    ' \uf8ff@€£‰¶÷[]≠  œ∑æ®™¥†ıøπ°¨◌‹åß∂ƒ˙ˇ¯„‘¸˜◌≤Ω«©√∫¬µ“…—',
    ' ¡ﬁﬂ¢∞•⁄{}≈¿◊Œ Æ   ‡˚Ø∏ ˝›  ∆    ‚’˛ˆ◌≥ »     ”·–',
  ],
  romanian: [
    '„1234567890-=qwertyuiopăîâasdfghjklșț\\zxcvbnm,./',
    '”!@#$%^&*()_+QWERTYUIOPĂÎÂASDFGHJKLȘȚ|ZXCVBNM;:?',
    "`~◌ˇ◌^◌˘◌°◌˛◌`◌˙◌´◌˝◌¨◌¸◌  €      §[]  ßđ     ł '   ©    <>",
    '~          –±          {}   Đ     Ł "        «»',
  ],
  russian: [
    'ё1234567890-=йцукенгшщзхъ\\фывапролджэ ячсмитьбю.',
    'Ё!"№;%:?*()_+ЙЦУКЕНГШЩЗХЪ/ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ,',
    '        ₽',
  ],
  russian_typewriter: [
    '|№-/":,._?%!;йцукенгшщзхъ)фывапролджэ ячсмитьбюё',
    '+1234567890=\\ЙЦУКЕНГШЩЗХЪ(ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЁ',
    '        ₽',
  ],
  serbian: [
    "`1234567890'◌+љњертзуиопшђжасдфгхјклчћ<ѕџцвбнм,.-",
    '~!"#$%&/()=?*ЉЊЕРТЗУИОПШЂЖАСДФГХЈКЛЧЋ>ЅЏЦВБНМ;:_',
    '               €',
  ],
  serbian_latin: [
    "‚◌1234567890'+qwertzuiopšđžasdfghjklčć<yxcvbnm,.-",
    '~!"#$%&/()=?*QWERTZUIOPŠĐŽASDFGHJKLČĆ>YXCVBNM;:_',
    '  ˇ◌^◌˘◌°◌˛◌`˙◌´◌˝◌¨◌¸◌\\|€       ÷×¤   []  łŁ ß    @{}§',
  ],
  slovak: [
    ';+ľščťžýáíé=´◌qwertzuiopúäňasdfghjklô§&yxcvbnm,.-',
    '°◌1234567890%ˇ◌QWERTZUIOP/()ASDFGHJKL"!*YXCVBNM?:_',
    " ~ ^◌˘◌˛◌`˙◌  ˝◌¨◌¸◌\\|€      '÷×¤ đĐ[]  łŁ$ß<># @{}",
  ],
  slovenian: [
    "¸◌1234567890'+qwertzuiopšđžasdfghjklčć<yxcvbnm,.-",
    '¨◌!"#$%&/()=?*QWERTZUIOPŠĐŽASDFGHJKLČĆ>YXCVBNM;:_',
    ' ~ˇ◌^◌˘◌°◌˛◌`˙◌´◌˝◌  \\|€       ÷×¤   []  łŁ ß    @{}§',
  ],
  spanish: [
    "º1234567890'¡qwertyuiop`◌+çasdfghjklñ´◌<zxcvbnm,.-",
    'ª!"·$%&/()=?¿QWERTYUIOP^◌*ÇASDFGHJKLÑ¨◌>ZXCVBNM;:_',
    '\\|@#~€¬                []}          {',
  ],
  spanish_dvorak: [
    "º1234567890'¡.,ñpyfgchl`◌+çaoeuidrtns´◌<-qjkxbmwvz",
    'ª!"·$%&/()=?¿:;ÑPYFGCHL^◌*ÇAOEUIDRTNS¨◌>_QJKXBMWVZ',
    '\\|@#~€¬                []}          {',
  ],
  spanish_latin_america: [
    "|1234567890'¿qwertyuiop´◌+}asdfghjklñ{<zxcvbnm,.-",
    '°!"#$%&/()=?¡QWERTYUIOP¨◌*]ASDFGHJKLÑ[>ZXCVBNM;:_',
    '¬          \\ @          ~`          ^',
  ],
  swedish: [
    "§1234567890+´◌qwertyuiopå¨◌'asdfghjklöä<zxcvbnm,.-",
    '½!"#¤%&/()=?`◌QWERTYUIOPÅ^◌*ASDFGHJKLÖÄ>ZXCVBNM;:_',
    '  @£$€ {[]}\\            ~◌            |      µ',
  ],
  swedish_mac_ansi: [
    "<1234567890+´◌qwertyuiopå¨◌'asdfghjklöä zxcvbnm,.-",
    '>!"#€%&/()=?`QWERTYUIOPÅ^◌*ASDFGHJKLÖÄ ZXCVBNM;:_',
    '≤©™£$∞§|[]≈± •Ωé®†µüıœπ˙~◌@\uf8ffß∂ƒ¸˛√ªﬁøæ ÷ ç‹›‘’‚…–',
    '≥¡ ¥¢‰¶\\{}≠¿ °˝É ‡˜ÜˆŒ∏˚  ◊∑∆∫¯˘¬ºﬂØÆ ⁄ˇÇ«»“”„·—',
  ],
  swedish_mac_iso: [
    "§1234567890+´◌qwertyuiopå¨◌'asdfghjklöä<zxcvbnm,.-",
    '°!"#€%&/()=?`QWERTYUIOPÅ^◌*ASDFGHJKLÖÄ>ZXCVBNM;:_',
    '¶©™£$∞ |[]≈± •Ωé®†µüıœπ˙~◌@\uf8ffß∂ƒ¸˛√ªﬁøæ≤÷ ç‹›‘’‚…–',
    ' ¡ ¥¢‰ \\{}≠¿  ˝É ‡˜ÜˆŒ∏˚  ◊∑∆∫¯˘¬ºﬂØÆ≥⁄ˇÇ«»“”„·—',
  ],
  swedish_pro_mac_ansi: [
    "<1234567890+´◌qwertyuiopå¨◌'asdfghjklöä zxcvbnm,.-",
    '>!"#€%&/()=?`QWERTYUIOPÅ^◌*ASDFGHJKLÖÄ ZXCVBNM;:_',
    '≤©@£$∞§|[]≈± •Ωé®†µüıœπ˙~◌™\uf8ffß∂ƒ¸˛√ªﬁøæ ÷ ç‹›‘’‚…–',
    '≥¡ ¥¢‰¶\\{}≠¿ °˝É ‡˜ÜˆŒ∏˚  ◊∑∆∫¯˘¬ºﬂØÆ ⁄ˇÇ«»“”„·—',
  ],
  swedish_pro_mac_iso: [
    "§1234567890+´◌qwertyuiopå¨◌'asdfghjklöä<zxcvbnm,.-",
    '°!"#€%&/()=?`QWERTYUIOPÅ^◌*ASDFGHJKLÖÄ>ZXCVBNM;:_',
    '¶©@£$∞ |[]≈± •Ωé®†µüıœπ˙~◌™\uf8ffß∂ƒ¸˛√ªﬁøæ≤÷ ç‹›‘’‚…–',
    ' ¡ ¥¢‰ \\{}≠¿  ˝É ‡˜ÜˆŒ∏˚  ◊∑∆∫¯˘¬ºﬂØÆ≥⁄ˇÇ«»“”„·—',
  ],
  swiss_de: [
    "§1234567890'^◌qwertzuiopü¨◌$asdfghjklöä<yxcvbnm,.-",
    '°+"*ç%&/()=?`◌QWERTZUIOPè!£ASDFGHJKLéà>YXCVBNM;:_',
    ' ¦@#  ¬|¢  ´◌~◌  €       []}          {\\',
  ],
  swiss_fr: [
    "§1234567890'^◌qwertzuiopè¨◌$asdfghjkléà<yxcvbnm,.-",
    '°+"*ç%&/()=?`◌QWERTZUIOPü!£ASDFGHJKLöä>YXCVBNM;:_',
    ' ¦@#  ¬|¢  ´◌~◌  €       []}          {\\',
  ],
  turkish_f: [
    '+1234567890/-fgğıodrnhpqwxuieaütkmlyş<jövcçzsb.,',
    '*!"^◌$%&\'()=?_FGĞIODRNHPQWXUİEAÜTKMLYŞ>JÖVCÇZSB:;',
    '¬¹²#¼½¾{[]}\\|@  ¶ ¥  ø£¨◌~◌`◌æß€  ₺   ´◌  «»¢   µ×÷\u00ad',
    '   ³¤      ¿    ®    Ø    Æ§ ª       ¦  ©   º',
  ],
  turkish_q: [
    '"1234567890*-qwertyuıopğü,asdfghjklşi<zxcvbnmöç.',
    "é!'^◌+%&/()=?_QWERTYUIOPĞÜ;ASDFGHJKLŞİ>ZXCVBNMÖÇ:",
    '  £#$½ {[]}\\|@ € ₺     ¨◌~◌`◌æß       ´◌',
    '                          Æ',
  ],
  uk: [
    "`1234567890-=qwertyuiop[]#asdfghjkl;'\\zxcvbnm,./",
    '¬!"£$%^&*()_+QWERTYUIOP{}~ASDFGHJKL:@|ZXCVBNM<>?',
    '¦   €          é   úíó    á',
    '               É   ÚÍÓ    Á',
  ],
  ukrainian: [
    "'1234567890-=йцукенгшщзхї\\фівапролджє ячсмитьбю.",
    '₴!"№;%:?*()_+ЙЦУКЕНГШЩЗХЇ/ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮ,',
    '                   ґ',
  ],
  us_extended: [
    "`1234567890-=qwertyuiop[]\\asdfghjkl;' zxcvbnm,./",
    '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:" ZXCVBNM<>?',
    '`◌¹²³¤€^◌\u031b◌˛◌‘’¥×äåéëþüúíóö«»¬áßð   ïœø¶´◌ æœ©® ñµç˙◌¿',
    '~◌¡˝◌¯◌£¸◌¼½¾˘◌°◌\u0323◌÷ÄÅÉËÞÜÚÍÓÖ“”¦Á§Ð   ÏŒØ°¨◌ ÆŒ¢  Ñ Çˇ◌\u0309◌',
  ],
  us_international: [
    '`◌1234567890-=qwertyuiop[]\\asdfghjkl;´◌ zxcvbnm,./',
    '~◌!@#$%^◌&*()_+QWERTYUIOP{}|ASDFGHJKL:¨◌ ZXCVBNM<>?',
    ' ¡²³¤€¼½¾‘’¥×äåé®þüúíóö«»¬áßð     ø¶´ æ ©  ñµç ¿',
    ' ¹  £       ÷ÄÅÉ ÞÜÚÍÓÖ  ¦Á§Ð     Ø°¨ Æ ¢  Ñ Ç',
  ],
  us_international_linux: [
    '`◌1234567890-=qwertyuiop[]\\asdfghjkl;´◌ zxcvbnm,./',
    '~◌!@#$%^◌&*()_+QWERTYUIOP{}|ASDFGHJKL:¨◌ ZXCVBNM<>?',
    "`¡²³¤€¼½¾‘’¥×äåé®þüúíóö«»¬áßð    œø¶' æ ©  ñµç˙◌¿",
    '~¹˝◌¯◌£¸◌^\u031b◌˛◌˘◌°◌\u0323◌÷ÄÅÉ ÞÜÚÍÓÖ“”¦Á§Ð    ŒØ°" Æ ¢  Ñ Çˇ◌\u0309◌',
  ],
  workman: [
    "`1234567890-=qdrwbjfup;[]\\ashtgyneoi' zxmcvkl,./",
    '~!@#$%^&*()_+QDRWBJFUP:{}|ASHTGYNEOI" ZXMCVKL<>?',
  ],
  workman_zxcvm: [
    "`1234567890-=qdrwbjfup;[]\\ashtgyneoi' zxcvmkl,./",
    '~!@#$%^&*()_+QDRWBJFUP:{}|ASHTGYNEOI" ZXCVMKL<>?',
  ],
};

/** HID usages, row by row as they lie on a keyboard, then the keys that few layouts define. */
export const TABLE_KEYS: readonly number[] = [
  [0x35, 0x1e, 0x1f, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x2d, 0x2e],
  [0x14, 0x1a, 0x08, 0x15, 0x17, 0x1c, 0x18, 0x0c, 0x12, 0x13, 0x2f, 0x30, 0x31],
  [0x04, 0x16, 0x07, 0x09, 0x0a, 0x0b, 0x0d, 0x0e, 0x0f, 0x33, 0x34],
  [0x64, 0x1d, 0x1b, 0x06, 0x19, 0x05, 0x11, 0x10, 0x36, 0x37, 0x38],
  [0x87, 0x89, 0x2c, 0x85, 0x63],
].flat();

/** Keys that work an input method, with what their caps say. */
export const KEY_LABELS: Readonly<Record<string, Readonly<Record<number, string>>>> = {
  japanese: { 0x35: '半角 全角', 0x39: '英数', 0x88: 'かな', 0x8a: '変換', 0x8b: '無変換' },
  korean: { 0x90: '한/영', 0x91: '한자' },
};
