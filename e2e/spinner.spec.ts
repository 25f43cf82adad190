import AxeBuilder from '@axe-core/playwright';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { build } from 'vite';
import { freezeAnimations, hideTab } from './pick-screen.ts';
import { angleOf, expectPointerIn } from './spinner-geometry.ts';
import { expect, openHostPage, pathOf, test } from './support/fixtures.ts';

const EIGHT = Array.from({ length: 8 }, (_, index) => ({ label: `Prize ${index}` }));

async function openSpinner(page, slices: object[] = EIGHT, options = {}) {
  await openHostPage(page, '<h1>Giveaway</h1><bonusround-spinner></bonusround-spinner>', options);
  const spinner = page.locator('bonusround-spinner');
  await spinner.evaluate((element, slices) => void (element.slices = slices), slices);
  return spinner;
}

const stopOn = (spinner, index) => spinner.evaluate((element, at) => element.stopOn(at), index);
const running = (spinner) =>
  spinner.evaluate((element) => element.shadowRoot.querySelector('.rotor').getAnimations().length);

test('the pointer rests clearly inside the slice asked for, with 2 to 64 slices of any weights', async ({
  page,
}) => {
  const spinner = await openSpinner(page);
  for (const count of [2, 3, 5, 8, 13, 32, 63, 64]) {
    for (const weightOf of [() => 1, (index) => 1 + ((index * 37) % 11) ** 2]) {
      const slices = Array.from({ length: count }, (_, index) => ({ weight: weightOf(index) }));
      await spinner.evaluate((element, slices) => void (element.slices = slices), slices);
      for (const index of new Set([0, count >> 1, count - 1])) {
        await stopOn(spinner, index);
        await expectPointerIn(spinner, index);
      }
    }
  }
});

test('a bad index or weight gives an error that names it, and the wheel still works', async ({
  page,
}) => {
  const spinner = await openSpinner(page, [{}, { weight: 0 }, {}]);
  for (const index of [3, -1, 0.5, NaN, undefined]) {
    await expect(stopOn(spinner, index)).rejects.toThrow(`slice ${index}: the indexes are 0 to 2`);
  }
  await expect(stopOn(spinner, 1)).rejects.toThrow('slice 1: its weight is 0');
  const spoil = spinner.evaluate((element) => void (element.slices = [{}, { weight: -2 }]));
  await expect(spoil).rejects.toThrow('Slice 1 has weight -2');
  await stopOn(spinner, 2);
  await expectPointerIn(spinner, 2);
});

test('long and non-Latin labels stay inside their slices, and can be read in full', async ({
  page,
}) => {
  const labels = [
    '×5',
    'Free shipping on every order for a whole year',
    'もう一度回してください',
    'حاول مرة أخرى',
    '<b>1</b>',
  ];
  const spinner = await openSpinner(page);
  for (const count of [2, 5, 8, 20, 64]) {
    const slices = Array.from({ length: count }, (_, index) => ({
      label: labels[index % labels.length],
      weight: index === 1 && count > 2 ? 0.3 : 1,
    }));
    const spilt = await spinner.evaluate(async (element, slices) => {
      element.slices = slices;
      await element.updateComplete;
      const wedges = element.shadowRoot.querySelectorAll('[part=slice]');
      const unit = 400 / element.offsetWidth;
      return [...element.shadowRoot.querySelectorAll('[part=label]')].flatMap((label, index) => {
        if (!label.checkVisibility()) return [];
        const { width, height, fontSize, transform, overflow } = getComputedStyle(label);
        const [across, down, em] = [width, height, fontSize].map(parseFloat);
        const inside = [
          [-1, -1],
          [-1, 1],
          [1, -1],
          [1, 1],
        ].every(([right, below]) => {
          const corner = new DOMPoint(right * (across / 2 - 0.12 * em), below * 0.4 * em);
          const { x, y } = corner.matrixTransform(new DOMMatrix(transform));
          return wedges[index].isPointInFill(
            new DOMPoint((x + across / 2) * unit, (y + down / 2) * unit),
          );
        });
        return inside && overflow === 'hidden' ? [] : [index];
      });
    }, slices);
    expect(spilt, `of ${count} slices`).toEqual([]);
    const full = slices.map(({ label }) => label);
    await expect(spinner.getByRole('listitem')).toHaveText(full);
    expect(await spinner.locator('[part=slice] title').allTextContents()).toEqual(full);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a missing image gives the fallback, under a strict content security policy', async ({
  page,
}) => {
  const complaints = [];
  page.on(
    'console',
    (message) => /Content Security/.test(message.text()) && complaints.push(message.text()),
  );
  const slices = [{ icon: '/missing.png', color: 'rgb(1, 2, 3)' }, { label: 'Other' }];
  const spinner = await openSpinner(page, slices, { csp: "default-src 'self'" });
  await expect(spinner.locator('[part=icon] svg')).toBeVisible();
  await expect(spinner.locator('[part=slice]').first()).toHaveCSS('fill', 'rgb(1, 2, 3)');
  await stopOn(spinner, 0);
  await expectPointerIn(spinner, 0);
  expect(complaints).toEqual([]);
});

test('it imports with no DOM, and bundles to at most 15 kB gzipped', async () => {
  const entry = pathOf('dist/lib/spinner.js');
  expect(Object.keys(await import(entry))).toEqual(['SpinnerElement']);
  expect((await import(pathOf('dist/lib/wheel.js'))).WheelElement).toBeInstanceOf(Function);
  const lib = { entry, name: 'Spinner', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  expect(gzipSync(output[0].code).length).toBeLessThanOrEqual(15_000);
});

test.describe('at 3×', () => {
  test.use({ deviceScaleFactor: 3 });

  test('it is drawn with the detail of the screen', async ({ page }) => {
    const spinner = await openSpinner(page, [{ label: 'WIN' }, {}, {}]);
    await stopOn(spinner, 0);
    const shot = await spinner.locator('[part=label]').first().screenshot();
    const pixels = await sharp(shot).greyscale().raw().toBuffer();
    // White letters meet a near-black outline. Scaled up from 1×, no step could pass 85.
    const steps = pixels.filter((value, at) => Math.abs(value - pixels[at + 1]) > 120);
    expect(steps.length).toBeGreaterThan(100);
  });
});

test.describe('in motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('it winds up, then only goes forward, and stops where it rests without being redrawn', async ({
    page,
  }) => {
    const spinner = await openSpinner(page);
    await freezeAnimations(page);
    await page.evaluate(`window.angleOf = ${angleOf}`);
    const { angles, redrawn } = await spinner.evaluate(async (element) => {
      // Gives the spin and its result the same moment, so that one animation holds both.
      const landed = element.stopOn(5);
      const rotor = element.shadowRoot.querySelector('.rotor');
      const [animation] = rotor.getAnimations();
      const { duration } = animation.effect.getComputedTiming();
      const redrawn = [];
      const observer = new MutationObserver((changes) =>
        redrawn.push(...changes.map(({ type }) => type)),
      );
      for (const drawn of rotor.querySelectorAll(':scope > :not(.spotlight)')) {
        observer.observe(drawn, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
      }
      const angles = [];
      for (let step = 0; step <= 300; step++) {
        animation.currentTime = (duration * step) / 300;
        angles.push(window.angleOf(element));
      }
      animation.finish();
      await landed;
      return { angles: [...angles, window.angleOf(element)], redrawn };
    });
    const moves = angles.slice(1).map((angle, at) => ((angle - angles[at] + 540) % 360) - 180);
    const launch = moves.findIndex((move) => move > 0);
    expect(launch).toBeGreaterThan(5);
    expect(launch).toBeLessThan(30);
    expect(Math.min(...moves.slice(launch))).toBeGreaterThan(-0.01);
    expect(Math.abs(moves.at(-1))).toBeLessThan(0.01);
    expect(redrawn).toEqual([]);
    await expectPointerIn(spinner, 5);
  });

  test('it turns and ticks until the result comes, through a resize, and a tap hurries it', async ({
    page,
  }) => {
    const spinner = await openSpinner(page);
    await spinner.evaluate((element) => {
      window.ticks = [];
      element.addEventListener('tick', ({ detail }) => window.ticks.push(detail.index));
      element.start();
    });
    await page.waitForFunction(() => window.ticks.length > 20);
    await page.setViewportSize({ width: 300, height: 390 });
    const leftMs = await spinner.evaluate((element) => {
      const rotor = element.shadowRoot.querySelector('.rotor');
      const left = () => rotor.getAnimations()[0].effect.getComputedTiming().duration;
      window.landed = element.stopOn(2);
      const unhurried = left();
      rotor.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      return { unhurried, hurried: left() };
    });
    expect(leftMs.unhurried).toBeGreaterThan(2000);
    expect(leftMs.hurried).toBeLessThan(1000);
    await page.evaluate(() => window.landed);
    await expectPointerIn(spinner, 2);
    expect(await spinner.boundingBox()).toMatchObject({ width: 284, height: 284 });
    expect(await running(spinner)).toBe(0);
  });

  test('hiding the tab or removing the wheel in mid-spin gives the same result, with no hang', async ({
    page,
  }) => {
    const spinner = await openSpinner(page);
    await freezeAnimations(page);
    await spinner.evaluate(async (element) => {
      const { parentElement } = element;
      const landed = element.stopOn(6);
      element.remove();
      await landed;
      parentElement.append(element);
    });
    await expectPointerIn(spinner, 6);

    await spinner.evaluate((element) => void (window.landed = element.stopOn(3)));
    expect(await running(spinner)).toBe(1);
    await hideTab(page);
    await page.evaluate(() => window.landed);
    await expectPointerIn(spinner, 3);
    expect(await running(spinner)).toBe(0);
  });
});
