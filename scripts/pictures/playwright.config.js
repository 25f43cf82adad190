import { defineConfig } from '@playwright/test';
import { launchOptions } from '../browser.js';

export default defineConfig({
  testMatch: 'pictures.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    launchOptions,
    locale: 'en-US',
    viewport: { width: 390, height: 780 },
    deviceScaleFactor: 1.5,
  },
});
