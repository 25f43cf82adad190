import { pickScreen } from './pick-screen.ts';
import { expect, prepare, test } from './support/fixtures.ts';
import { BOMBED, HAUL, wheelScreen } from './wheel-screen.ts';

/** Fails every script fetched after the board is drawn, until the function that it gives is called. */
async function cutOffLateParts(page) {
  let down = true;
  await page.route(/\.js\b/, async (route) => {
    // A part may still be on its way when the test ends.
    const boards = await page
      .locator('.board')
      .count()
      .catch(() => 0);
    await (down && boards > 0 ? route.abort() : route.continue());
  });
  return () => (down = false);
}

test('a big win is played and paid without the late parts, and the rules open once they come', async ({
  page,
}) => {
  await prepare(page, { draws: [{ multiplier: 500 }], config: ({ pick }) => (pick.chests = 2) });
  const mend = await cutOffLateParts(page);
  await page.goto('/pick/');
  const game = pickScreen(page);
  await game.play.click();
  await game.finish();
  await expect(game.balance).toHaveText('$134.75');
  await game.button('Rules').click();
  await expect(page.getByRole('alert')).toContainText('Reconnecting');
  mend();
  await expect(page.getByRole('dialog')).toContainText('Picks are predetermined');
});

test('a bomb waits for its popup, which comes with the network', async ({ page }) => {
  await prepare(page, { run: BOMBED });
  const mend = await cutOffLateParts(page);
  await page.goto('/wheel/');
  await expect(page.getByRole('alert')).toContainText('Reconnecting');
  mend();
  const wheel = wheelScreen(page);
  await wheel.revive.click();
  await expect(wheel.spin).toBeEnabled();
});

test('what is won before the late parts come is told in their words, and figures keep their width', async ({
  page,
}) => {
  await prepare(page, { run: { zone: 5, haul: HAUL } });
  for (const [game, action, title] of [
    ['wheel', 'leave', 'Haul banked!'],
    ['prize', 'spin', 'You won!'],
  ]) {
    const mend = await cutOffLateParts(page);
    await page.goto(`/${game}/`);
    await page.locator(`[part~=${action}]`).click();
    await expect(page.getByRole('alert')).toContainText('Reconnecting');
    const figures = page.locator('.board .figures').first();
    const before = await figures.evaluate(({ offsetWidth }) => offsetWidth);
    mend();
    await expect(page.getByRole('dialog')).toContainText(title);
    await page.waitForFunction(() => document.fonts.size > 1);
    expect(await figures.evaluate(({ offsetWidth }) => offsetWidth)).toBe(before);
  }
});

test('a page whose dealer, skin, art and font each fail to come at first gets them in the end', async ({
  page,
}) => {
  const asked = new Set();
  await page.route(/\/assets\/(?!prize-)/, (route) => {
    const { pathname, search } = new URL(route.request().url());
    // The second try, under another address, follows the first at once.
    const tries = [pathname, `${pathname}?`].filter((one) => asked.has(one)).length;
    asked.add(search ? `${pathname}?` : pathname);
    return tries < 2 && pathname.endsWith('.js') ? route.abort() : route.continue();
  });
  await page.addInitScript(() => localStorage.setItem('bonusround.skin', 'candy'));
  await page.goto('/prize/');
  await page.locator('[part~=spin]').click();
  await expect(page.locator('[part=prize-name]')).toBeVisible();
});
