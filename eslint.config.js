import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const rawIpc = {
  name: 'electron',
  importNames: ['ipcMain', 'ipcRenderer'],
  message: 'Go through src/preload/contract.ts.',
};
const oneRuleset = {
  regex: 'rulesets/(?!index|shared)',
  message: 'Use the registry: nothing outside a ruleset knows it by name.',
};
const impure = {
  regex: '^(node:|electron$|lowdb)|/(storage|app|desktop|exchange|preload|renderer)/',
  message: 'The engine is pure.',
};
const restrict = (options) => ({ 'no-restricted-imports': ['error', options] });

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**', 'test/app/**', 'bench/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'BinaryExpression > Literal[value=/^(percentile|fatigue|reach|cepheus-334|frontier-war)$/]',
          message: "Never test a ruleset's id. Add what you need to the Ruleset interface.",
        },
      ],
    },
  },
  {
    files: ['src/main/**/*.ts', 'src/preload/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      ...restrict({ paths: [rawIpc], patterns: [oneRuleset] }),
    },
  },
  {
    files: ['src/main/engine/**'],
    rules: {
      ...restrict({ patterns: [impure, oneRuleset] }),
      'no-restricted-globals': ['error', 'process', 'performance', 'crypto', 'setTimeout', 'setInterval', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
  { files: ['src/main/desktop/ipc.ts', 'src/preload/*.ts'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['src/renderer/**'],
    rules: restrict({
      patterns: [{ regex: '^(node:|electron$)|/main/', message: 'The renderer holds no rules. Ask main for a view.' }],
    }),
  },
);
