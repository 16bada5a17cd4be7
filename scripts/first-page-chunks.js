/** Each chunk holds what its entries import without `import()`, less what an earlier one has. */
const CHUNKS = {
  shell: /\/app\/(entry\.client|root)\.tsx$/,
  configure: /\/app\/routes\/_index\.tsx$/,
};

/**
 * Whether none of a module's code is used, and it passes on no other module's exports. MUI's index
 * files list such modules, whose imports would bring parts of the lazy panes into the first page.
 */
const isUnused = ({ isIncluded, exportedBindings }) =>
  !isIncluded && Object.keys(exportedBindings ?? {}).every((source) => source === '.');

function assign({ getModuleIds, getModuleInfo }) {
  const chunks = new Map();
  const add = (id, name) => {
    if (chunks.has(id) || isUnused(getModuleInfo(id))) return;
    chunks.set(id, name);
    for (const imported of getModuleInfo(id).importedIds) add(imported, name);
  };
  for (const [name, entries] of Object.entries(CHUNKS)) {
    for (const id of getModuleIds()) if (entries.test(id)) add(id, name);
  }
  return chunks;
}

/**
 * Rollup's `manualChunks`. By itself it cuts the first page into some 60 files, one for each set of
 * lazy panes that share a module, and fetching them takes longer than running them.
 */
export function firstPageChunks() {
  let chunks;
  return (id, graph) => (chunks ??= assign(graph)).get(id);
}
