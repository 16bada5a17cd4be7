import { downloadText } from '../../ui/download';

interface Picker {
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

/** With JSON's own type, a browser may add `.json` to the name of a Vial file. */
function kindOf(name: string): { type: string; ending: string } {
  return name.endsWith('.vil')
    ? { type: 'application/x-vial', ending: '.vil' }
    : { type: 'application/json', ending: '.json' };
}

/**
 * Resolves to the name that the file got, or to undefined when the user cancels. The picker empties
 * the file that is chosen, so it opens only once the text is at hand.
 */
export async function saveFile(suggestedName: string, text: string): Promise<string | undefined> {
  const { type, ending } = kindOf(suggestedName);
  const types = [{ accept: { [type]: [ending] } }];
  let handle: FileSystemFileHandle | undefined;
  try {
    handle = await (window as Picker).showSaveFilePicker?.({ suggestedName, types });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    if (error.name === 'AbortError') return undefined;
    // A slow keyboard can outlast the click that allows a picker; a download needs none.
  }
  if (!handle) {
    downloadText(suggestedName, text, type);
    return suggestedName;
  }
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  return handle.name;
}
