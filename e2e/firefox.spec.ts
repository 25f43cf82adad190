import puppeteer from 'puppeteer-core';
import { firefoxPath } from '../scripts/browser.js';
import { expect, test } from './support/fixtures.ts';

// Playwright drives only its own patched Firefox, so Puppeteer drives the system's.
test('a round of each game plays in Firefox, with its animations', async ({ site }) => {
  test.skip(!firefoxPath && !process.env.CI, 'No Firefox was found. FIREFOX_PATH can name one.');
  test.slow();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 500, height: 800 });
    const timeout = 90_000;
    const live = (part) => `button[part~="${part}"]:not([aria-disabled], [inert] *)`;

    /** Clicks the first of these that is on offer, again and again, until the round ends. */
    async function playRound(game, selectors) {
      await page.goto(`${site}/${game}/`);
      await page.evaluate(() =>
        document.addEventListener('round-end', ({ detail }) => (window.ended = detail)),
      );
      for (;;) {
        const found = await page.waitForFunction(
          (game, selectors) => {
            const root = document.querySelector(`bonusround-${game}`)?.shadowRoot;
            return (
              window.ended ??
              selectors.map((selector) => root?.querySelector(selector)).find(Boolean)
            );
          },
          { timeout, polling: 100 },
          game,
          selectors,
        );
        if (!found.asElement()) return found.jsonValue();
        const { x, y, width, height } = await found.evaluate((element) =>
          element.getBoundingClientRect().toJSON(),
        );
        await page.mouse.click(x + width / 2, y + height / 2);
      }
    }

    const round = await playRound('pick', [
      live('play'),
      `${live('chest')}:not([aria-label*=","])`,
    ]);
    expect(round.total).toBe(25 * round.multiplier);
    const run = await playRound('wheel', ['collect', 'give-up', 'leave', 'spin'].map(live));
    expect(run.banked).toBe(run.zone >= 5 && run.zone % 5 === 0);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
