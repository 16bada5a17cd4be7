// The shape that docs/architecture.md describes. Type-only and lazy imports count too.

const PURE = 'keycodes|macros|definitions|formats|host-layouts|diagnosis|layout';
const APP_GROUND = 'workbench|keyboard|keycodes|media|settings|connection|ui|i18n';

const rule = (name, comment, from, to, more = {}) => ({
  name,
  comment,
  severity: 'error',
  from: { path: from },
  to: typeof to === 'string' ? { path: to } : to,
  ...more,
});

export default {
  forbidden: [
    rule('no-circle', 'Files do not import each other in a circle.', '^', { circular: true }),
    rule(
      'no-circle-of-features',
      'Features do not import each other in a circle.',
      '^(protocol|app)/features/[^/]+$',
      { circular: true, path: '^(protocol|app)/features/[^/]+$' },
      { scope: 'folder' },
    ),
    rule(
      'pure-code-needs-no-keyboard',
      'Layouts, files and keycodes work without a keyboard or a hub.',
      `^protocol/(${PURE})/`,
      { path: '^protocol/[^/]+/', pathNot: `^protocol/(${PURE})/` },
    ),
    rule(
      'link-knows-no-family',
      'What a report means is for a driver to say.',
      '^protocol/link/',
      '^protocol/(firmware|contract|hub|features|client|virtual)/',
    ),
    rule(
      'drivers-know-no-hub',
      'A driver gets all that it needs as its context.',
      '^protocol/firmware/',
      '^protocol/(contract|hub|features|client|virtual)/',
    ),
    rule(
      'bytes-stay-in-their-family',
      'Only the list of families names one. The virtual keyboard has bytes of its own.',
      '^protocol/(?!firmware/)',
      '^protocol/firmware/[^/]+/',
    ),
    rule(
      'features-use-services',
      'A feature never sees the link, nor how the hub keeps a connection.',
      '^protocol/features/',
      '^protocol/(link/(link|wire)|hub/(hub|connection|connected-keyboard|device|devices))\\.ts$',
    ),
    rule(
      'contract-stands-below-the-hub',
      'Both ends of a channel share the contract.',
      '^protocol/contract/',
      '^protocol/(hub|features|client)/',
    ),
    rule(
      'hub-knows-no-feature',
      'The hub is given its features.',
      '^protocol/(hub|virtual)/',
      '^protocol/(features|client)/',
    ),
    rule(
      'ground-knows-no-feature',
      'Features stand on the ground, and not the other way round.',
      `^app/(${APP_GROUND})/`,
      '^app/(features|routes|shell)/',
    ),
    rule(
      'features-know-no-shell',
      'The shell and the routes put features together.',
      '^app/features/',
      '^app/(shell|routes)/',
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    includeOnly: '^(app|daemon|protocol)/',
    exclude: '\\.(test\\.tsx?|css)$',
  },
};
