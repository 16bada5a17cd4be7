/**
 * Whether none of a module's code is used, and it passes on no other module's exports. MUI's index
 * files list such modules, whose imports would bring parts of the lazy panes into the first page.
 */
const isUnused = ({ isIncluded, exportedBindings }) =>
  !isIncluded && Object.keys(exportedBindings ?? {}).every((source) => source === '.');

function assign(entriesByChunk, { getModuleIds, getModuleInfo }) {
  const chunks = new Map();
  const add = (id, name) => {
    if (chunks.has(id) || isUnused(getModuleInfo(id))) return;
    chunks.set(id, name);
    for (const imported of getModuleInfo(id).importedIds) add(imported, name);
  };
  for (const [name, entries] of Object.entries(entriesByChunk)) {
    for (const id of getModuleIds()) if (entries.test(id)) add(id, name);
  }
  return chunks;
}

/**
 * Rollup's `manualChunks`. Each chunk holds the modules that match its pattern and what they import
 * without `import()`, less what an earlier chunk has. By itself a bundler makes one file for each
 * set of lazy parts that share a module: some 60 at start, which take longer to load than to run.
 */
export function chunksOf(entriesByChunk) {
  let chunks;
  return (id, graph) => (chunks ??= assign(entriesByChunk, graph)).get(id);
}

/**
 * A Vite plugin for chunks of which most runs at start. Chromium then compiles them on another thread
 * while they load, instead of each function at its first call. Other browsers pass over the comment.
 */
export function compileAtOnce(chunkNames) {
  return {
    name: 'keywright-compile-at-once',
    apply: 'build',
    generateBundle: {
      // The comment must outlast the minifier, and stay the first line.
      order: 'post',
      handler(_, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type === 'chunk' && chunkNames.includes(chunk.name))
            chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
        }
      },
    },
  };
}
