import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const UNIT_TESTS = ['**/*.test.{ts,tsx}'];

const folder = (name, message) => ({ regex: `^(\\.\\./)+${name}(/|$)`, message });
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This runs in pages.' };

function boundary(source, patterns, rules = {}) {
  return {
    files: [`${source}/**`],
    ignores: UNIT_TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-imports': [
        'error',
        { patterns: [...patterns, folder('tests', 'The product does not import its tests.')] },
      ],
      ...rules,
    },
  };
}

export default ts.config(
  { ignores: ['build', 'test-results', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    // A promise that nobody awaits loses its error, and in a test its assertion.
    files: ['**/*.{ts,tsx}'],
    languageOptions: {
      parserOptions: { project: 'tsconfig.eslint.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  {
    files: [...UNIT_TESTS, 'tests/**', 'scripts/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      'no-empty-pattern': 'off',
    },
  },
  {
    files: ['app/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  boundary(
    'protocol',
    [
      node,
      folder('(app|daemon)', 'protocol/ imports neither app/ nor daemon/.'),
      { regex: '^(react|@remix-run|@mui)', message: 'protocol/ has no user interface.' },
    ],
    {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'process', 'Buffer'],
      ],
    },
  ),
  boundary('app', [
    node,
    folder('daemon', 'app/ and daemon/ share only protocol/.'),
    { regex: '^@mui/material$', message: 'Import @mui/material/Button: it builds much faster.' },
  ]),
  boundary('daemon', [folder('app', 'The daemon loads the built app, not its source.')]),
);
