import { resolve } from 'node:path';

/** Code that needs one of these is large and rarely used, so it is kept only once it was used. */
const ON_DEMAND = /node_modules\/(three|@react-three|@sentry)\//;

/** A Vite plugin: builds the service worker, and lists the files that it keeps. */
export function offlineFiles() {
  let isServer = false;
  return {
    name: 'keywright-offline-files',
    apply: 'build',
    configResolved(config) {
      isServer = Boolean(config.build.ssr);
    },
    buildStart() {
      if (isServer) return;
      const id = resolve(import.meta.dirname, '../app/connection/service-worker.ts');
      this.emitFile({ type: 'chunk', id, fileName: 'service-worker.js' });
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        if (isServer) return;
        const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
        const withImports = (name, found = new Set()) => {
          if (!bundle[name] || found.has(name)) return found;
          found.add(name);
          bundle[name].imports.forEach((imported) => withImports(imported, found));
          return found;
        };
        const isOnDemand = ({ fileName }) =>
          [...withImports(fileName)].some((name) =>
            bundle[name].moduleIds.some((id) => ON_DEMAND.test(id)),
          );
        const paths = (names) =>
          [...new Set(names)].filter((name) => name.startsWith('assets/')).map((n) => `/${n}`);
        const keep = chunks
          .filter((chunk) => !isOnDemand(chunk))
          .flatMap((chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]);
        const source = JSON.stringify({ keep: paths(keep), all: paths(Object.keys(bundle)) });
        this.emitFile({ type: 'asset', fileName: 'offline-files.json', source });
      },
    },
  };
}
