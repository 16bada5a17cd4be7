import { isWired } from '../../definitions/layout';
import type { Matrix } from '../../definitions/types';
import type { ConvertedFile, Entry, LoadableFile } from '../../formats/layout-file/loadable';
import type { QmkSource } from '../../formats/qmk/data';
import type { QmkKeymap } from '../../formats/qmk/keymap';
import { isBlank } from '../../keycodes';
import { hostLayoutOf } from '../../host-layouts/layout';
import { parseIfValid } from '../../keycodes/parse';
import { type ExtraNames, parseQmkKeycode, QMK_NUMBERING } from '../../keycodes/qmk-expressions';
import { encodeSteps, macroFormatOf } from '../../macros';
import { safeExcerpt } from '../../macros/problems';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import { type Board, matrixOf } from '../board';
import { turnsByKnob } from '../by-knob';
import { layoutProblems, leftOut } from '../problems';
import { goesByName, hasMatrix, placesInLayout } from './fit';
import { stepsForHost, stepsOfActions } from './macros';
import { keymapJsonProblems as problems } from './problems';

interface Conversion {
  readonly board: Board;
  readonly fileName: string;
  readonly keymap: QmkKeymap;
  readonly source: QmkSource;
  readonly notes: Problem[];
  readonly losses: Problem[];
}

/** A keymap.json as a layout file for this board. Places that its layout lacks stay as they are. */
export function fromQmk(
  board: Board,
  fileName: string,
  keymap: QmkKeymap,
  given: QmkSource | undefined,
): ConvertedFile {
  const source = requireSource(keymap, given);
  const conversion: Conversion = { board, fileName, keymap, source, notes: [], losses: [] };
  const { notes, losses } = conversion;
  const { keyboard, language } = source;
  const isOwn = isForBoard(conversion);
  // Another keyboard's keys keep their own matrix, so that a misfit shows.
  const matrix = isOwn ? matrixOf(board) : keyboard.matrix;
  const extra = extraNames(keymap, language);
  const file: LoadableFile = {
    vendorProductId: isOwn ? toVendorProductId(board) : undefined,
    otherModel: isOwn ? undefined : `${keyboard.name}, ${keyboard.folder}`,
    layers: layersOf(conversion, matrix),
    encoders: turnsByKnob(keymap.encoders),
    macros: macrosOf(conversion),
    keycodeOf: (text) => parseQmkKeycode(text, board.numbering, extra),
    keywright: { numbering: board.numbering, matrix },
  };
  noteWhatStays(conversion);
  if (language?.length === 0) {
    notes.push(problems.problem('qmk-no-language', { language: keymap.hostLanguage ?? '' }));
  }
  const names = safeExcerpt(keymap.ownKeycodes.flatMap(([name]) => name ?? []).join(', '));
  if (names) notes.push(problems.problem('qmk-own-keycodes', { names }));
  return { file, notes, losses };
}

export function requireSource(keymap: QmkKeymap, source: QmkSource | undefined): QmkSource {
  if (source) return source;
  throw problems.error('qmk-data-needed', { folder: safeExcerpt(keymap.keyboard) });
}

export function extraNames(keymap: QmkKeymap, language: QmkSource['language'] = []): ExtraNames {
  const own = keymap.ownKeycodes.flatMap((names, at) =>
    names.map((name) => [name.trim(), `QK_USER + ${at}`] as const),
  );
  return new Map([...language, ...own]);
}

function isForBoard({ board, source: { keyboard, areIdsShared }, notes }: Conversion): boolean {
  const { folder, name, vendorProductId } = keyboard;
  const isNamesake = [board.name, board.definition.definition.name].some((own) =>
    goesByName(keyboard, own),
  );
  const isAlike = hasMatrix(keyboard, matrixOf(board));
  if (vendorProductId !== toVendorProductId(board)) {
    // Those who build Vial firmware often give it other USB ids.
    const isRebuilt = board.vial !== undefined && isNamesake && isAlike;
    if (isRebuilt) notes.push(problems.problem('qmk-other-ids', { folder }));
    return isRebuilt;
  }
  if (!areIdsShared || isNamesake) return true;
  if (isAlike) notes.push(layoutProblems.problem('other-name', { name, keyboard: board.name }));
  return isAlike;
}

/** In a layer of another length, no key can be trusted to be in its place. */
function layersOf(conversion: Conversion, { rows, cols }: Matrix): LoadableFile['layers'] {
  const { fileName: file, keymap, losses } = conversion;
  const { name: layout, keys } = conversion.source.layout;
  return keymap.layers.map((texts, layer) => {
    const placed = Array<Entry>(rows * cols).fill(undefined);
    if (!texts) return placed;
    if (texts.length > 0 && texts.length !== keys.length) {
      const params = { file, layer, layout, found: texts.length, count: keys.length };
      losses.push(leftOut(problems.problem('qmk-layer-length', params)));
      return placed;
    }
    for (const [at, { matrix }] of keys.entries()) {
      const [row, col] = matrix;
      const text = texts.length === 0 ? 'KC_TRNS' : texts[at];
      if (row < rows && col < cols) placed[row * cols + col] = text;
      else if (text && !isBlank(parseIfValid(text, QMK_NUMBERING, parseQmkKeycode))) {
        const params = { text: safeExcerpt(text), layer, row, col };
        losses.push(problems.problem('qmk-key-outside', params));
      }
    }
    return placed;
  });
}

/** Keys that only some layout options show are not worth a word. */
function noteWhatStays({ board, source: { layout }, notes }: Conversion): void {
  const { layouts, matrix } = board.definition.definition;
  const given = placesInLayout(layout);
  const lacking = layouts.keys
    .filter((key) => isWired(key, matrix))
    .map(({ row, col }) => `${row},${col}`)
    .filter((place) => !given.has(place));
  const keys = [...new Set(lacking)].join('; ');
  if (keys) notes.push(problems.problem('qmk-keys-stay', { layout: layout.name, keys }));
}

function macrosOf({ board, keymap, notes, losses }: Conversion): LoadableFile['macros'] {
  const { macros, hostLanguage: language = 'us' } = keymap;
  if (!board.capabilities.macros) {
    if (macros?.length) notes.push(layoutProblems.problem('macros-unsupported'));
    return undefined;
  }
  // Firmware types stored text as on a US layout, so text for another one needs other keys.
  const host = hostLayoutOf(language);
  return macros?.map((actions, index) => {
    if (!actions) return undefined;
    const place = layoutProblems.problem('at-macro', { index });
    try {
      const steps = stepsOfActions(actions, board.numbering);
      if (!host && language !== 'us' && steps.some(({ kind }) => kind === 'text')) {
        throw problems.error('qmk-macro-language', { language: safeExcerpt(language) });
      }
      const bytes = encodeSteps(host ? stepsForHost(steps, host) : steps, macroFormatOf(board));
      if (actions.some((each) => typeof each !== 'string' && each.action === 'beep')) {
        notes.push(withCause(place, problems.problem('qmk-beep')));
      }
      return bytes;
    } catch (error) {
      if (!(error instanceof KeywrightError)) throw error;
      losses.push(leftOut(withCause(place, error.problem)));
      return undefined;
    }
  });
}
