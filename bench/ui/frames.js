import { FRAME_MS, loadGame, openPhone, readyWheel, wakeSound } from './phone.js';

const MOST_DROPPED = 0.05;
const SPINS = 5;
const ROUNDS = 2;

/**
 * Runs in the page. Presses a control, if given, and counts frames for as long as `during` matches.
 * `part` is the count when `until` first matched. A frame that the main thread misses counts as
 * dropped, even if the compositor drew it.
 */
async function countFrames({ press, during, until }) {
  const { control, find } = window.player;
  const nextFrame = () => new Promise(requestAnimationFrame);
  const start = await nextFrame();
  if (press) control(press).click();
  let drawn = 0;
  let now;
  let part;
  do {
    now = await nextFrame();
    drawn++;
    if (until && !part && find(until)) part = { drawn, ms: now - start };
  } while (find(during));
  return { drawn, ms: now - start, part };
}

class Tally {
  drawn = 0;
  due = 0;

  add({ drawn, ms }) {
    this.drawn += drawn;
    this.due += Math.round(ms / FRAME_MS);
  }

  row(figure) {
    const dropped = Math.max(0, 1 - this.drawn / this.due);
    return {
      figure: `Frames dropped: ${figure}`,
      measured: `${(dropped * 100).toFixed(1)}% of ${this.due}`,
      target: 'at most 5%',
      holds: dropped <= MOST_DROPPED,
    };
  }
}

async function open(browser, site, game) {
  const phone = await openPhone(browser);
  await loadGame(phone.page, site, game);
  await wakeSound(phone.page);
  const throttle = (rate) => phone.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return { ...phone, throttle };
}

async function spins(browser, sites) {
  const { page, throttle, close } = await open(browser, sites.standard, 'wheel');
  const [turning, whole] = [new Tally(), new Tally()];
  await throttle(4);
  for (let spin = 0; spin < SPINS; spin++) {
    await readyWheel(page);
    const watch = { press: 'spin', during: '.stage.busy', until: '.prize' };
    const frames = await page.evaluate(countFrames, watch);
    turning.add(frames.part);
    whole.add(frames);
  }
  await close();
  return [
    turning.row('a spin, CPU throttled 4×'),
    whole.row('the same, with the reward or bomb that follows'),
  ];
}

async function chests(browser, sites) {
  const { page, throttle, close } = await open(browser, sites.jackpot, 'pick');
  const tally = new Tally();
  await throttle(4);
  await page.evaluate(() => window.player.control('play').click());
  // The empty chest leads into the celebration, which is measured by itself.
  const during = '.stage.busy:not(:has([part=celebration]))';
  for (;;) {
    await page.waitForTimeout(1200);
    const frames = await page.evaluate(countFrames, { press: 'chest', during });
    if (await page.evaluate(() => Boolean(window.player.find('[part=celebration]')))) break;
    tally.add(frames);
  }
  await close();
  return [tally.row('a chest opening, CPU throttled 4×')];
}

async function celebrations(browser, sites) {
  const { page, close } = await open(browser, sites.jackpot, 'pick');
  const tally = new Tally();
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(async () => {
      const { until, control, find, idle } = window.player;
      const next = () => idle() && (control('play') ?? control('chest'))?.click();
      await until(() => find('[part=celebration]') ?? next(), 16);
    });
    tally.add(await page.evaluate(countFrames, { during: '[part=celebration]' }));
    await page.evaluate(() => window.player.until(window.player.idle));
  }
  await close();
  return [tally.row('the Epic win celebration, unthrottled')];
}

export async function* measureFrames(browser, sites) {
  for (const scene of [spins, chests, celebrations]) yield* await scene(browser, sites);
}
