/**
 * What people might type into the search, under the key that Enter should then take. The lists are
 * model-made: a language model wrote both the queries and the answers, and no user was asked.
 *
 * Each line is a keycode, two spaces, and queries with ` ¦ ` between them. The keyboard has RGB
 * lighting and four layers, of which layer 1 is "Nav" and layer 2 "Symbols". Its macro 2 is
 * "Signature", and its first own key is "Battery Level". The computer's layout is US.
 */
export type Queries = Readonly<Partial<Record<'windows' | 'mac' | 'linux', string>>>;

/** These were written before the search was. */
export const EVERYDAY_QUERIES: Queries = {
  windows: `
    KC_LGUI  win ¦ windows ¦ windows key ¦ super ¦ cmd ¦ command ¦ meta ¦ ⌘ ¦ ｗｉｎ ¦ 윈도우 키
    KC_LCTL  ctrl ¦ control ¦ left ctrl ¦ コントロール ¦ 컨트롤
    KC_LALT  alt ¦ option ¦ opt
    KC_LSFT  shift ¦ シフト ¦ 左shift
    KC_RSFT  right shift ¦ rshift ¦ 右シフト ¦ 오른쪽 시프트
    KC_RALT  altgr ¦ alt gr ¦ right option
    KC_ENT  enter ¦ return ¦ 回车 ¦ エンター ¦ 엔터 ¦ ＥＮＴＥＲ
    KC_ESC  esc ¦ escape ¦ エスケープ ¦ escpae
    KC_BSPC  backspace ¦ back space ¦ 退格 ¦ バックスペース ¦ 백스페이스 ¦ backspce
    KC_DEL  delete ¦ del ¦ forward delete ¦ 删除 ¦ 刪除 ¦ 削除 ¦ 삭제
    KC_SPC  space ¦ spacebar ¦ space bar ¦ 空格 ¦ スペース ¦ 스페이스바
    KC_TAB  tab
    KC_CAPS  caps ¦ caps lock ¦ capslock ¦ 大写锁定
    KC_PSCR  print screen ¦ prtsc ¦ prt scr
    KC_APP  menu ¦ context menu
    KC_PGUP  page up ¦ pgup
    KC_PGDN  page down ¦ pg dn
    KC_HOME  home
    KC_END  end
    KC_INS  insert
    KC_UP  up ¦ up arrow ¦ arrow up ¦ ↑ ¦ 上矢印
    KC_LEFT  left ¦ left arrow ¦ 左箭头 ¦ 왼쪽 화살표
    KC_F5  f5 ¦ Ｆ５
    KC_F13  f13
    KC_A  a ¦ A ¦ letter a
    KC_1  1 ¦ １
    KC_P7  numpad 7 ¦ num 7 ¦ keypad 7 ¦ 小键盘7 ¦ テンキー7
    KC_PENT  numpad enter
    KC_PPLS  numpad plus
    KC_NUM  num lock
    KC_DOT  period ¦ dot ¦ full stop ¦ . ¦ 句号 ¦ 마침표
    KC_COMM  comma ¦ 逗号 ¦ カンマ ¦ ，
    KC_MINS  dash ¦ hyphen ¦ minus
    KC_EQL  equals
    KC_GRV  backtick ¦ grave
    KC_QUOT  apostrophe ¦ single quote
    KC_SCLN  semicolon ¦ 分号
    KC_BSLS  backslash
    KC_SLSH  slash ¦ forward slash
    KC_LBRC  left bracket ¦ open square bracket
    S(KC_GRV)  tilde
    S(KC_1)  exclamation mark ¦ ! ¦ ！ ¦ 느낌표
    S(KC_2)  at sign ¦ @ ¦ アットマーク
    S(KC_3)  hash ¦ hashtag
    S(KC_8)  asterisk ¦ star
    S(KC_9)  open paren ¦ left parenthesis
    S(KC_RBRC)  closing curly brace
    S(KC_MINS)  underscore ¦ 下划线
    S(KC_BSLS)  pipe
    S(KC_SLSH)  question mark ¦ 问号
    S(KC_QUOT)  double quote
    S(KC_COMM)  less than
    KC_VOLU  volume up ¦ vol+ ¦ louder ¦ increase volume ¦ 音量加 ¦ 增大音量 ¦ 音量を上げる ¦ 볼륨 업 ¦ volme up
    KC_VOLD  volume down ¦ vol - ¦ quieter ¦ 音量減小 ¦ 音量ダウン ¦ 소리 줄이기
    KC_MUTE  mute ¦ 静音 ¦ 靜音 ¦ ミュート ¦ 음소거
    KC_MPLY  play ¦ play/pause ¦ pause music ¦ 播放 ¦ 再生 ¦ 재생
    KC_MNXT  next track ¦ next song ¦ skip ¦ 下一首 ¦ 次の曲 ¦ 다음 곡
    KC_MPRV  previous track ¦ prev ¦ 上一曲
    KC_MSTP  stop
    KC_BRIU  brightness up ¦ screen brighter ¦ 屏幕亮度增加 ¦ 화면 밝게
    KC_BRID  brightness down ¦ dim screen ¦ 画面を暗く
    KC_CALC  calculator ¦ 计算器 ¦ 電卓
    KC_SLEP  sleep
    KC_WBAK  browser back
    MS_BTN1  click ¦ left click ¦ 鼠标左键 ¦ 左クリック
    MS_BTN2  right click ¦ 滑鼠右鍵 ¦ 우클릭
    MS_BTN3  middle click
    MS_WHLU  scroll up ¦ wheel up
    MS_WHLD  scroll down ¦ 向下滚动
    MS_LEFT  mouse left
    RGB_TOG  rgb toggle ¦ lights on/off ¦ 灯光开关
    RGB_MOD  next effect ¦ rgb mode
    RGB_VAI  rgb brighter ¦ keyboard brightness up
    KC_NO  nothing ¦ disable ¦ none
    KC_TRNS  transparent ¦ 透明
    QK_BOOT  bootloader
    CW_TOGG  caps word
    KC_LNG1  한영 ¦ 한/영
    KC_INT5  無変換
    MO(1)  fn ¦ layer 1 ¦ nav ¦ hold layer 1 ¦ レイヤー1 ¦ mo(1)
    MO(2)  symbols ¦ 第2层 ¦ 레이어 2
    TG(2)  toggle layer 2 ¦ toggle symbols
    TO(3)  switch to layer 3
    OSL(1)  one shot layer 1
    OSM(MOD_LSFT)  sticky shift ¦ one-shot shift
    MACRO(2)  macro 2 ¦ signature ¦ 宏2
    CUSTOM(0)  battery
    S(KC_F5)  shift+f5 ¦ Shift + F5 ¦ ｓｈｉｆｔ＋ｆ５
    C(KC_W)  ctrl w ¦ control-w
    C(A(KC_DEL))  Ctrl-Alt-Del ¦ ctrl alt delete
    C(S(KC_ESC))  ctrl+shift+esc ¦ task manager ¦ 任务管理器
    A(KC_TAB)  alt tab ¦ switch window
    A(KC_F4)  alt+f4 ¦ close window
    C(KC_MINS)  ctrl+- ¦ zoom out
    C(KC_C)  copy ¦ crtl+c ¦ 复制 ¦ 複製 ¦ コピー ¦ 복사
    C(KC_V)  paste ¦ 粘贴 ¦ 貼上 ¦ 貼り付け ¦ 붙여넣기
    C(KC_X)  cut
    C(KC_Z)  undo ¦ 撤销 ¦ 元に戻す ¦ 실행 취소
    C(KC_Y)  redo
    C(KC_A)  select all ¦ 全选
    C(KC_S)  save
    C(KC_F)  find
    C(KC_T)  new tab
    G(KC_L)  lock screen ¦ win+l ¦ 锁屏
    G(KC_D)  show desktop
    G(S(KC_S))  screenshot ¦ 截图 ¦ スクショ ¦ 스크린샷
    LCTL_T(KC_ESC)  esc, hold ctrl ¦ tap esc hold ctrl ¦ escape when tapped, control when held ¦ hold ctrl, tap esc
    LCTL_T(KC_ESC)  轻按esc，按住ctrl ¦ タップでEsc、長押しでCtrl ¦ esc 길게 누르면 ctrl ¦ LCTL_T(KC_ESC)
    LSFT_T(KC_F)  f hold shift
    LT(1,KC_SPC)  space hold layer 1 ¦ space, hold nav ¦ lt(1, kc_spc)
    KC_PASTE  KC_PASTE
    0x5701  0x5701`,
  mac: `
    G(KC_C)  copy ¦ ⌘C ¦ cmd+c
    G(KC_V)  paste
    G(S(KC_Z))  redo ¦ ⇧⌘Z
    G(S(KC_4))  screenshot ¦ cmd shift 4
    C(G(KC_Q))  lock screen
    G(KC_SPC)  spotlight
    G(A(KC_ESC))  force quit
    C(KC_C)  ctrl c
    KC_MCTL  mission control`,
  linux: `
    C(KC_V)  paste
    KC_PSCR  screenshot
    G(KC_L)  lock screen
    C(A(KC_T))  terminal`,
};

/**
 * These were written after the search passed the first list, to see how it does with other words.
 * It took the right key for 121 of the 131 at the first try, and was then corrected.
 */
export const LATER_QUERIES: Queries = {
  windows: `
    KC_LGUI  start button ¦ windows logo key ¦ win键 ¦ Windowsキー
    KC_LCTL  strg ¦ left control key
    KC_RCTL  ctrl (right) ¦ 右侧Ctrl
    KC_ENT  enter/return ¦ 回車鍵 ¦ 엔터키
    KC_BSPC  back delete ¦ 倒退鍵
    KC_CAPS  capitals ¦ 캡스락 ¦ キャプスロック
    KC_PGDN  pagedown ¦ ページダウン
    KC_RGHT  cursor right ¦ 方向键右 ¦ right arow
    KC_P0  number pad 0 ¦ numpad zero
    KC_PSLS  keypad /
    KC_F11  function key 11
    KC_7  seven ¦ number 7
    S(KC_7)  and sign ¦ ampersend
    S(KC_5)  per cent ¦ パーセント記号
    S(KC_0)  closing parenthesis ¦ 右括號 ¦ 닫는 괄호
    S(KC_LBRC)  curly brackets ¦ 左大括号
    S(KC_SCLN)  colon ¦ ：
    S(KC_DOT)  greater-than sign
    KC_EQL  equal sign ¦ 等於
    KC_VOLU  turn the sound up ¦ make it louder ¦ 把声音调大 ¦ 音を大きくする ¦ 볼륨을 높여줘
    KC_VOLD  lower the volume ¦ 调低音量 ¦ ボリュームを下げる ¦ 음량 감소
    KC_MUTE  mute audio ¦ sound off ¦ 소리 끄기
    KC_MPLY  pause/play ¦ 播放/暫停 ¦ 再生/一時停止
    KC_MNXT  skip this song ¦ media next ¦ 曲送り
    KC_MPRV  go back a song ¦ 이전 트랙
    KC_BRIU  raise display brightness ¦ 螢幕調亮
    KC_BRID  less bright ¦ 明るさを下げる
    KC_PWR  shutdown
    KC_MAIL  open email
    MS_BTN1  mouse button one ¦ 마우스 왼쪽 버튼
    MS_BTN2  right-click ¦ マウス右ボタン
    MS_WHLD  mousewheel down ¦ 휠 아래로
    MS_UP  move the mouse up
    RGB_TOG  turn off the lights ¦ 关灯 ¦ led on off
    RGB_HUI  change colour
    RGB_VAD  dim the backlight ¦ 键盘背光调暗
    KC_NO  disable this key ¦ 何もしない
    KC_TRNS  passthrough
    MO(3)  layer three ¦ while held layer 3 ¦ 3번 레이어
    TO(1)  go to nav ¦ 切换到第1层
    TG(1)  nav on/off
    MACRO(2)  my signature ¦ マクロ2
    OSM(MOD_LCTL)  oneshot control
    C(S(KC_T))  Ctrl + Shift + T ¦ reopen closed tab ¦ shift-ctrl-t
    C(KC_PGDN)  ctrl page down
    G(KC_DOT)  win+. ¦ emojis
    G(KC_E)  windows explorer ¦ 파일 탐색기
    A(KC_LEFT)  alt+← ¦ go back
    C(KC_BSPC)  delete a word
    C(KC_C)  copy to clipboard ¦ ctrl加c
    C(KC_Z)  undo last action ¦ 復原
    G(KC_L)  lock my pc ¦ 画面ロック ¦ 화면 잠금
    G(S(KC_S))  take a screenshot ¦ snipping tool ¦ 螢幕截圖
    C(KC_EQL)  bigger text
    LCTL_T(KC_ESC)  ctrl on hold, escape on tap ¦ esc/ctrl ¦ tap for esc and hold for control ¦ 单击Esc长按Ctrl
    LSFT_T(KC_ENT)  enter (shift when held) ¦ 짧게 누르면 엔터, 길게 누르면 시프트
    LGUI_T(KC_A)  tap: a, hold: win
    LT(2,KC_TAB)  tab, or symbols when held ¦ タブ 長押しでレイヤー2`,
  mac: `
    KC_LGUI  apple key ¦ コマンドキー
    G(A(KC_I))  ⌥⌘I ¦ command option i
    G(KC_Q)  quit app
    G(KC_TAB)  app switcher
    G(S(KC_3))  screenshot of the whole screen
    G(KC_X)  剪下`,
};
