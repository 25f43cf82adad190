import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, startServing } from './support/command.ts';
import { pathOf } from './support/fixtures.ts';

export { expect };

export const SAMPLE = await readFile(pathOf('samples/games.yaml'), 'utf8');

function studioOn(page: Page, { url, file }) {
  const field = (name: string) => page.getByLabel(name, { exact: true });
  return {
    file,
    field,
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    figure: (name: string) => page.getByRole('region', { name: 'Headline' }).getByLabel(name),
    show: (name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) }).check(),
    state: field('File state'),
    notice: page.getByRole('region', { name: 'Config' }).getByRole('status'),
    onDisk: () => readFile(file, 'utf8'),
    /** Opens the page on a file with this content, or with null on no file. */
    async open(content: string | Buffer | null = SAMPLE) {
      await (content === null ? rm(file, { force: true }) : writeFile(file, content));
      await page.goto(url);
    },
    /** The games have their own checks, and their art would take most of the time. */
    async expectAccessible() {
      const art = { fromShadowDom: ['bonusround-studio', '.screen-frame, .scene, .defs'] };
      const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
      const { violations } = await axe.exclude(art).setLegacyMode().analyze();
      expect(violations).toEqual([]);
    },
    async save() {
      await this.button('Save').click();
      await expect(this.state).toHaveText('Saved');
    },
  };
}

/** Runs `bonusround studio` in an empty folder, and fails a test whose page throws or logs an error. */
export const test = base.extend<
  { studio: ReturnType<typeof studioOn> },
  { served: { url: string; file: string } }
>({
  viewport: { width: 1280, height: 800 },
  served: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const cwd = await mkdtemp(join(tmpdir(), 'studio-'));
      const { url, stop } = await startServing([CLI, 'studio', '--port', '0'], { cwd });
      await use({ url, file: join(cwd, 'games.yaml') });
      await stop();
      await rm(cwd, { recursive: true });
    },
    { scope: 'worker' },
  ],
  studio: async ({ page, served }, use) => {
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => {
      const isFailedRequest = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isFailedRequest) errors.push(message.text());
    });
    await use(studioOn(page, served));
    expect(errors).toEqual([]);
  },
});
