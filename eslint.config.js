import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const SOURCES = ['.ts', '.tsx'];

/** Forbids a folder to import from the named folders under `src`, or anything that matches `more`. */
const layer = (folder, forbidden, ...more) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `\\.\\./(${forbidden.join('|')})/`,
            message: 'Imports run app -> features -> store -> table -> save -> play -> rules.',
          },
          ...more,
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test/.output'] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['src/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { fixStyle: 'inline-type-imports', disallowTypeAnnotations: false },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': SOURCES,
      'import-x/resolver-next': [createNodeResolver({ extensions: SOURCES })],
    },
    // An import of types alone is gone from the build, and does not count.
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  // Naming a field beside `...rest` is how it is left out.
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  // Scripts run in Node, and hand functions to the browser. `tsc` checks the names in the one under `src`.
  { files: ['**/*.js'], rules: { 'no-undef': 'off' } },

  layer('features', ['app'], { regex: '^\\.\\./(?!\\.\\./|common/)', message: 'Features share only features/common.' }),
  layer('features/common/*', ['app'], {
    regex: '^\\.\\./\\.\\./(?!\\.\\./)',
    message: 'What features share imports no feature.',
  }),
  layer('store', ['app', 'features', 'ui']),
  // The store's functions import its types, and never the other way round, so even types make no cycle there.
  {
    ...layer('store', ['app', 'features', 'ui'], {
      regex: '^\\.\\./[^.]',
      message: 'What the store holds is declared in store/state, apart from the functions that change it.',
    }),
    files: ['src/store/state/**'],
  },
  layer('table', ['app', 'features', 'ui', 'store'], {
    regex: '^(react|zustand|socket)',
    message: 'The table has no React, and its socket is handed in.',
  }),
  layer('relay', ['app', 'features', 'ui', 'store', 'save', 'play', 'rules']),
  layer('save', ['app', 'features', 'ui', 'store', 'table']),
  layer('ui', ['app', 'features', 'store', 'table', 'save', 'play', 'rules']),
  layer('play', ['app', 'features', 'ui', 'store', 'table', 'save'], {
    regex: '^(?!dequal|valibot)[^.]',
    message: 'Play is pure.',
  }),
  layer('rules', ['app', 'features', 'ui', 'store', 'table', 'save', 'play'], {
    regex: '^[^.]',
    message: 'The rules use no package.',
  }),
  {
    files: ['src/{rules,play}/**'],
    // It turns the times that it is given into dates, and never asks what time it is.
    ignores: ['src/play/log/calendar.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'crypto', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
