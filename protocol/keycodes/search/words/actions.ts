/**
 * What people want done, with its shortcut on Windows, macOS and Linux (GNOME), and its phrases as in
 * `keys.ts`. The list is model-made. A dash means that the system has no such shortcut. A shortcut
 * ends in a character, or in QMK's name for a key without its `KC_`. The locale key
 * `key-search:action.<id>` names the action.
 */
export const ACTIONS = `
  copy Ctrl+c Win+c Ctrl+c: copy text?
  paste Ctrl+v Win+v Ctrl+v: paste text?
  cut Ctrl+x Win+x Ctrl+x: cut text?
  undo Ctrl+z Win+z Ctrl+z: undo
  redo Ctrl+y Win+Shift+z Ctrl+Shift+z: redo
  selectAll Ctrl+a Win+a Ctrl+a: select all|everything
  save Ctrl+s Win+s Ctrl+s: save file?
  saveAs Ctrl+Shift+s Win+Shift+s Ctrl+Shift+s: save as
  find Ctrl+f Win+f Ctrl+f: find|search text|page?
  findNext F3 Win+g Ctrl+g: find|search next
  replace Ctrl+h Win+Alt+f Ctrl+h: find|search? replace
  open Ctrl+o Win+o Ctrl+o: open file?
  new Ctrl+n Win+n Ctrl+n: new window|file|document?
  print Ctrl+p Win+p Ctrl+p: print page|document?
  pastePlain Ctrl+Shift+v Win+Alt+Shift+v Ctrl+Shift+v: paste plain|unformatted text?, paste without formatting
  clipboard Win+v - -: clipboard history?
  bold Ctrl+b Win+b Ctrl+b: bold text?
  italic Ctrl+i Win+i Ctrl+i: italic text?
  underline Ctrl+u Win+u Ctrl+u: underline text?
  comment Ctrl+/ Win+/ Ctrl+/: comment line|out?
  screenshot Win+Shift+s Win+Shift+4 PSCR: screenshot area?, screen shot|capture|grab area?, capture area?, snip tool|screen?, snapshot
  wholeScreenshot Win+PSCR Win+Shift+3 Shift+PSCR: full screen? screenshot|capture
  recordScreen Win+Alt+r Win+Shift+5 Ctrl+Alt+Shift+r: record screen, screencast
  lockScreen Win+l Ctrl+Win+q Win+l: lock screen|computer?
  desktop Win+d F11 Win+d: desktop, minimize all window?
  switchApp Alt+TAB Win+TAB Alt+TAB: switch|next window|application|task, application|task|window switcher
  overview Win+TAB Ctrl+UP LGUI: task view, overview, activities, all window
  closeWindow Alt+F4 Win+w Alt+F4: close window?
  quit Alt+F4 Win+q Ctrl+q: quit|exit application?, close application
  minimize Win+DOWN Win+m Win+h: minimize|hide window?
  maximize Win+UP Ctrl+Win+f Win+UP: maximize window?
  fullScreen F11 Ctrl+Win+f F11: full screen
  snapLeft Win+LEFT - Win+LEFT: snap|tile window? left, window left
  snapRight Win+RGHT - Win+RGHT: snap|tile window? right, window right
  nextDesktop Ctrl+Win+RGHT Ctrl+RGHT Win+PGDN: next|right|switch virtual? desktop
  previousDesktop Ctrl+Win+LEFT Ctrl+LEFT Win+PGUP: previous|left virtual? desktop
  taskManager Ctrl+Shift+ESC Win+Alt+ESC -: task manager, force quit|close
  launcher Win+s Win+SPC LGUI: spotlight search?, launcher, search computer|application
  run Win+r - Alt+F2: run dialog?
  files Win+e Win+Alt+SPC MYCM: file? explorer, file manager|browser?, finder
  settings Win+i Win+, -: settings, preferences
  terminal - - Ctrl+Alt+t: terminal, console, shell
  emoji Win+. Ctrl+Win+SPC Ctrl+.: emoji picker|panel?
  language Win+SPC Ctrl+SPC Win+SPC: switch|next? input? language, switch|next? input method|source, switch|next keyboard? layout, ime
  dictation Win+h - -: dictation, voice typing|input
  notifications Win+n - Win+v: notification center?
  newTab Ctrl+t Win+t Ctrl+t: new|open browser? tab
  closeTab Ctrl+w Win+w Ctrl+w: close browser? tab
  reopenTab Ctrl+Shift+t Win+Shift+t Ctrl+Shift+t: reopen|restore last? close? tab, undo close tab
  nextTab Ctrl+TAB Ctrl+TAB Ctrl+TAB: next|switch browser? tab
  previousTab Ctrl+Shift+TAB Ctrl+Shift+TAB Ctrl+Shift+TAB: previous browser? tab
  back Alt+LEFT Win+LEFT Alt+LEFT: back
  forward Alt+RGHT Win+RGHT Alt+RGHT: forward
  reload F5 Win+r F5: reload page?
  addressBar Ctrl+l Win+l Ctrl+l: address|url|location bar?
  bookmark Ctrl+d Win+d Ctrl+d: add? bookmark page?
  privateWindow Ctrl+Shift+n Win+Shift+n Ctrl+Shift+n: new? incognito|private window|tab?
  developerTools F12 Win+Alt+i F12: developer|dev tool, inspect element?
  zoomIn Ctrl++ Win++ Ctrl++: zoom in|up?, magnify, enlarge, bigger|larger text|font
  zoomOut Ctrl+- Win+- Ctrl+-: zoom out|down, smaller text|font
  zoomReset Ctrl+0 Win+0 Ctrl+0: reset zoom, actual size
  previousWord Ctrl+LEFT Alt+LEFT Ctrl+LEFT: previous|left|back word
  nextWord Ctrl+RGHT Alt+RGHT Ctrl+RGHT: next|right|forward word
  deleteWord Ctrl+BSPC Alt+BSPC Ctrl+BSPC: delete|backspace|erase previous|last? word
  deleteNextWord Ctrl+DEL Alt+DEL Ctrl+DEL: delete next|forward word
  lineStart HOME Win+LEFT HOME: start line
  lineEnd END Win+RGHT END: end line
  top Ctrl+HOME Win+UP Ctrl+HOME: top page|document|file?, start page|document|file
  bottom Ctrl+END Win+DOWN Ctrl+END: bottom page|document|file?, end page|document|file
  rename F2 ENT F2: rename file?
  help F1 Win+? F1: help`;
