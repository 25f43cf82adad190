import { existsSync } from 'node:fs';
import { build as buildLibrary } from 'tsdown';
import { build as buildWeb } from 'vite';

const parts = {
  lib: () => buildLibrary({ dts: false }),
  pages: () => buildWeb({ configFile: 'vite.config.js', logLevel: 'warn' }),
  studio: () =>
    existsSync('src/studio/page/index.html') &&
    buildWeb({
      configFile: false,
      logLevel: 'warn',
      root: 'src/studio/page',
      base: './',
      build: { outDir: '../../../dist/studio', emptyOutDir: true, chunkSizeWarningLimit: 1000 },
    }),
  script: () =>
    buildWeb({
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: 'dist/script',
        lib: {
          entry: 'src/entries/script.ts',
          name: 'Bonusround',
          formats: ['iife'],
          fileName: () => 'bonusround.min.js',
        },
      },
    }),
};

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(parts)) await parts[name]();
