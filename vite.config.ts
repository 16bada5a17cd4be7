import { vitePlugin as remix } from '@remix-run/dev';
import { defineConfig } from 'vite';
import { chunksOf, compileAtOnce } from './scripts/chunks.js';
import { licences } from './scripts/licences.js';
import { offlineFiles } from './scripts/offline-files.js';

const FIRST_PAGE = {
  // The libraries of which most code runs at start.
  framework:
    /\/node_modules\/(react-dom\/(index|client)\.js|i18next\/|@emotion\/react\/|@mui\/material\/styles\/createTheme\.mjs)/,
  shell: /\/app\/(entry\.client|root)\.tsx$/,
  configure: /\/app\/routes\/_index\.tsx$/,
};

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    remix({
      ignoredRouteFiles: ['**/*.test.*', '**/*.css'],
      future: {
        v3_fetcherPersist: true,
        v3_relativeSplatPath: true,
        v3_throwAbortReason: true,
        // Both would ask the server on navigation, which must also work with the server gone.
        v3_lazyRouteDiscovery: false,
        v3_singleFetch: false,
      },
    }),
    compileAtOnce(['framework', 'configure']),
    offlineFiles(),
    licences(),
  ],
  ...(command === 'build' && {
    define: { 'process.env.NODE_ENV': '"production"' },
    // A self-contained server starts faster, and in less memory, than one that reads node_modules.
    ssr: { noExternal: true },
  }),
  // In development, a package that Vite first meets in a lazy pane would reload the page.
  optimizeDeps: { entries: ['app/**/*.{ts,tsx}', '!**/*.{test,server}.*', '!app/routes/*.ts'] },
  // One character outside ASCII would make V8 keep the whole server in two bytes each.
  esbuild: isSsrBuild ? { charset: 'ascii' } : {},
  build: {
    target: 'es2022',
    minify: 'esbuild',
    // Remix requires its fetch polyfills only when asked to install them, and Node has its own fetch.
    commonjsOptions: { ignore: ['undici', '@remix-run/web-fetch'] },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rollupOptions: {
      output: isSsrBuild
        ? {}
        : { manualChunks: chunksOf(FIRST_PAGE), onlyExplicitManualChunks: true },
      // Resource routes have no code for the page, and packages' comments are not ours to mend.
      onwarn(warning, warn) {
        if (warning.code !== 'EMPTY_BUNDLE' && !warning.id?.includes('node_modules')) warn(warning);
      },
    },
  },
  worker: { format: 'es', plugins: () => [licences()] },
}));
