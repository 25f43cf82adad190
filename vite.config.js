import { existsSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  base: './',
  appType: 'mpa',
  build: {
    outDir: '../dist/pages',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: globSync('web/**/index.html', { absolute: true }).filter(
        (page) =>
          !/(pick|wheel)\/index/.test(page) ||
          existsSync(`src/entries/${page.split('/').at(-2)}.ts`),
      ),
    },
  },
});
