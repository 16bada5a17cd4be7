interface Picker {
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

const TYPES = [{ accept: { 'application/json': ['.json'] } }];
/** Some browsers read the data only after their own dialog. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Resolves to the name that the file got, or to undefined when the user cancels. The picker empties
 * the file that is chosen, so it opens only once the text is at hand.
 */
export async function saveFile(suggestedName: string, text: string): Promise<string | undefined> {
  let handle: FileSystemFileHandle | undefined;
  try {
    handle = await (window as Picker).showSaveFilePicker?.({ suggestedName, types: TYPES });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    if (error.name === 'AbortError') return undefined;
    // A slow keyboard can outlast the click that allows a picker; a download needs none.
  }
  if (!handle) return download(suggestedName, text);
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  return handle.name;
}

function download(name: string, text: string): string {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  return name;
}
