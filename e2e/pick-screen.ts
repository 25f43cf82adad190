import { expect } from '@playwright/test';

export const dollars = (cents) =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });

export const centsOf = (text) => Number(/\$([\d,]+\.\d\d)/.exec(text)[1].replace(/\D/g, ''));

/** The controls of a Pick Bonus within a page or a locator, found as a player finds them. */
export function pickScreen(scope) {
  const button = (name) => scope.getByRole('button', { name, exact: true });
  const readout = (name) => scope.getByRole('status', { name });
  const chest = (number) => scope.getByRole('button', { name: new RegExp(`^Chest ${number}\\b`) });

  /** Opens a chest, and gives its prize in cents, or 0 for the Pooper. */
  async function open(number) {
    await chest(number).click();
    await expect(chest(number)).toHaveAccessibleName(/, /);
    const name = await chest(number).getAttribute('aria-label');
    return name.endsWith('empty') ? 0 : centsOf(name);
  }

  /** Opens chests in order until the Pooper, and gives the prizes. */
  async function finish(first = 1) {
    const prizes = [];
    for (let prize; (prize = await open(first + prizes.length));) prizes.push(prize);
    return prizes;
  }

  return {
    button,
    chest,
    open,
    finish,
    chests: scope.getByRole('button', { name: /^Chest \d/ }),
    opened: scope.getByRole('button', { name: /^Chest \d+, / }),
    play: button('Play'),
    increase: button('Increase denomination'),
    decrease: button('Decrease denomination'),
    balance: readout('Current Balance'),
    denomination: readout('Current Denomination'),
    lastWin: readout('Last Game Win'),
    bonusWin: readout('Bonus Win'),
    prompt: scope.locator('[part=prompt]'),
    celebration: scope.locator('[part=celebration]'),
    notice: scope.locator('[part=notice]'),
    announcer: scope.locator('.announcer'),
  };
}

/**
 * Holds every pause of over a second until the test ends, so that a passing state can be examined.
 * The wait for tapping to pause, which a tap begins, must still end.
 */
export function holdPauses(page) {
  return page.evaluate(() => {
    const setTimer = window.setTimeout;
    window.setTimeout = (run, ms) =>
      setTimer(run, ms > 1000 && !(window.event instanceof UIEvent) ? 1e9 : ms);
  });
}

/** Headless tabs are never hidden, so this says that it is, and stops its frames as a browser does. */
export function hideTab(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

/** Makes every scripted animation stand still at its start, until something finishes it. */
export function freezeAnimations(page) {
  return page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      return animation;
    };
  });
}
