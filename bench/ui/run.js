// Measures both games on the built pages, in Chromium.
// Usage: npm run bench:ui [-- [--no-build] [main-thread] [frames] [size] [memory]]
import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { launchOptions } from '../../scripts/browser.js';
import { measureFrames } from './frames.js';
import { measureMainThread } from './main-thread.js';
import { measureMemory } from './memory.js';
import { pathOf, startSites } from './sites.js';
import { measureSize } from './size.js';

const MEASURES = {
  'main-thread': measureMainThread,
  frames: measureFrames,
  size: measureSize,
  memory: measureMemory,
};

const { values, positionals } = parseArgs({
  options: { 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no "${unknown}". Choose from ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

function prepare(step, command, folder) {
  console.error(`${step}…`);
  execSync(command, { cwd: pathOf(folder), stdio: ['ignore', 'ignore', 'inherit'] });
}

if (!existsSync(pathOf('bench/ui/node_modules/spin-wheel'))) {
  prepare('Installing spin-wheel', 'npm ci --omit=optional --ignore-scripts', 'bench/ui');
}
if (!values['no-build']) prepare('Building', 'node scripts/build.js lib pages', '.');

const sites = await startSites();
const browser = await chromium.launch(launchOptions).catch(async (error) => {
  await sites.stop();
  throw error;
});
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log('| Figure | Measured | Target | Holds |\n| --- | --- | --- | --- |');
  for (const name of positionals.length > 0 ? positionals : Object.keys(MEASURES)) {
    for await (const { figure, measured, target, holds } of MEASURES[name](browser, sites)) {
      console.log(`| ${figure} | ${measured} | ${target} | ${holds ? 'yes' : 'NO'} |`);
    }
  }
} finally {
  await browser.close();
  await sites.stop();
}
