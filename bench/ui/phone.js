export const FRAME_MS = 1000 / 60;

/** Runs in the page, as `player`: it plays from within, so that no test tool costs it any time. */
function installPlayer() {
  const setTimer = window.setTimeout;
  const game = () => document.querySelector('bonusround-pick, bonusround-wheel, bonusround-prize');
  const find = (selector) => game()?.shadowRoot?.querySelector(selector);
  const control = (part) =>
    [...(game()?.shadowRoot?.querySelectorAll(`button[part~=${part}]`) ?? [])].find(
      (button) => button.ariaDisabled !== 'true' && !button.closest('[inert]'),
    );
  const until = async (check, everyMs = 50) => {
    while (!check()) await new Promise((resolve) => setTimer(resolve, everyMs));
  };
  /** Resolves on the change itself, where polling would add to what is measured. */
  const untilChange = (check) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => check() && resolve(observer.disconnect()));
      observer.observe(game().shadowRoot, { subtree: true, childList: true, attributes: true });
    });
  const idle = () => !find('.stage.busy');
  window.player = { game, find, control, until, untilChange, idle };
}

/** A phone's screen, with a DevTools session on it. */
export async function openPhone(browser, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    locale: 'en-US',
    // It would fetch the whole site in the background.
    serviceWorkers: 'block',
    ...options,
  });
  await context.addInitScript(installPlayer);
  const page = await context.newPage();
  return { page, devtools: await context.newCDPSession(page), close: () => context.close() };
}

/** As a visitor does in the lobby. */
export async function chooseSkin(page, skin) {
  if (skin) await page.addInitScript((name) => localStorage.setItem('bonusround.skin', name), skin);
}

export async function loadGame(page, site, game) {
  await page.goto(`${site}/${game}/`);
  await page.evaluate(() => {
    const { until, control } = window.player;
    return until(() => control('play') ?? control('spin'));
  });
}

/** A real tap, after which the browser plays sound, as it does for a player. */
export async function wakeSound(page) {
  await page.mouse.click(2, 2);
  await page.waitForTimeout(1000);
}

/** Gives up after a bomb, and waits until the wheel can be spun and the screen has settled. */
export async function readyWheel(page) {
  await page.evaluate(async () => {
    const { until, control } = window.player;
    await until(() => control('spin') ?? control('give-up')?.click());
  });
  await page.waitForTimeout(900);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
