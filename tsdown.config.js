import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsdown';
import { minifyTemplates } from './scripts/minify-templates.js';

const ASSET = /\?(raw|inline)$/;

/** Vite's `?raw` (text) and `?inline` (a font as a data URL), so one source serves both builds. */
const assets = {
  name: 'assets',
  resolveId: {
    filter: { id: ASSET },
    order: 'pre',
    async handler(source, importer) {
      const { id } = await this.resolve(source.replace(ASSET, ''), importer);
      return id + source.match(ASSET)[0];
    },
  },
  load: {
    filter: { id: ASSET },
    handler(id) {
      const bytes = readFileSync(id.replace(ASSET, ''));
      const text = id.endsWith('?raw')
        ? bytes.toString()
        : `data:font/woff2;base64,${bytes.toString('base64')}`;
      return { code: `export default ${JSON.stringify(text)};`, moduleType: 'js' };
    },
  },
};

const deps = { neverBundle: [/^node:/, 'vue'], onlyBundle: false };

/** What reads a config or a table. Each has its licence in THIRD-PARTY.md. */
const BUNDLED = [
  /^(yaml|zod|chardet|fastest-levenshtein|@stablelib|d3-dsv|fflate|saxen)(\/|$)/,
  // It must share the command's copy of zod. For its sake, we depend on @fastify/error.
  /^fastify-type-provider-zod$/,
];

/**
 * Node takes about a millisecond to load each file. So the command is built apart from the library,
 * with those packages inside it, and what every command needs in one file.
 */
export const COMMAND = {
  entry: { cli: 'src/entries/cli.ts' },
  deps: { ...deps, alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
  dts: false,
  clean: false,
  inputOptions: {
    resolve: { mainFields: ['module', 'main'], aliasFields: [['browser']] },
    checks: { ineffectiveDynamicImport: false },
  },
  outputOptions: {
    comments: { jsdoc: false },
    chunkFileNames: 'cli-[name]-[hash].js',
    codeSplitting: {
      groups: [{ name: 'start', tags: ['$initial'], test: (id) => !id.endsWith('cli.ts') }],
    },
  },
};

export default defineConfig({
  entry: ['src/entries/**/*.ts', '!src/entries/{script,cli}.ts', '!**/*.test.ts'],
  outDir: 'dist/lib',
  platform: 'neutral',
  target: 'es2022',
  deps,
  plugins: [assets, minifyTemplates],
  outputOptions: {
    // In a file of its own, the YAML reader drops out of the bundles of those who never call it.
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: 'read-config', test: /core[\\/]config[\\/](text|encoding)\.ts$/ }],
    },
  },
  inputOptions: {
    preserveEntrySignatures: 'allow-extension',
    // Merging a late import into a shared file adds helpers to the bundles of those who use it.
    experimental: { chunkOptimization: false },
  },
  logLevel: 'warn',
});
