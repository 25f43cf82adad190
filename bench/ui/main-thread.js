import { FRAME_MS, loadGame, median, openPhone, readyWheel, wakeSound } from './phone.js';
import { pathOf } from './sites.js';

const SPINS = 5;

/** The main thread's CPU time for each sixtieth of a second, over a script that gives its length. */
async function costPerFrame({ page, devtools }, script) {
  const busyMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await busyMs();
  const ms = await page.evaluate(script);
  const cost = (await busyMs()) - before;
  await devtools.send('Performance.disable');
  return cost / (ms / FRAME_MS);
}

/** From the press of Spin until the wheel rests: the dealer, the save and the sound included. */
async function spinOurs() {
  const { control, find, untilChange } = window.player;
  const start = performance.now();
  control('spin').click();
  await untilChange(() => find('.prize'));
  return performance.now() - start;
}

function readSlices() {
  const spinner = window.player.find('bonusround-spinner');
  const wedges = spinner.shadowRoot.querySelectorAll('[part=slice]');
  const slices = spinner.slices.map(({ label = '', weight, icon }, index) => ({
    label,
    weight,
    backgroundColor: getComputedStyle(wedges[index]).fill,
    art: icon.outerHTML,
  }));
  return { slices, width: spinner.offsetWidth };
}

/** Its icons are bitmaps of the size drawn, which is the cheapest form for a canvas. */
async function buildPeer({ slices, width }) {
  const load = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  };
  const side = Math.round(width * 0.14 * devicePixelRatio);
  const items = [];
  for (const { art, ...item } of slices) {
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const drawing = await load(`data:image/svg+xml,${encodeURIComponent(art)}`);
    canvas.getContext('2d').drawImage(drawing, 0, 0, side, side);
    items.push({ ...item, image: await load(canvas.toDataURL()), imageRadius: 0.4 });
  }
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = `width:${width}px;height:${width}px`;
  window.peer = new window.spinWheel.Wheel(box, { items, itemLabelFontSizeMax: 40 });
}

async function spinPeer() {
  const start = performance.now();
  await new Promise((resolve) => {
    window.peer.onRest = resolve;
    window.peer.spinToItem(3, 3000, true, 3, 1);
  });
  return performance.now() - start;
}

export async function* measureMainThread(browser, sites) {
  const costs = { ours: [], peer: [] };
  const ours = await openPhone(browser);
  await loadGame(ours.page, sites.standard, 'wheel');
  const wheel = await ours.page.evaluate(readSlices);
  await wakeSound(ours.page);
  for (let spin = 0; spin < SPINS; spin++) {
    await readyWheel(ours.page);
    costs.ours.push(await costPerFrame(ours, spinOurs));
  }
  await ours.close();

  const peer = await openPhone(browser);
  await peer.page.addScriptTag({
    path: pathOf('bench/ui/node_modules/spin-wheel/dist/spin-wheel-iife.js'),
  });
  await peer.page.evaluate(buildPeer, wheel);
  for (let spin = 0; spin < SPINS; spin++) costs.peer.push(await costPerFrame(peer, spinPeer));
  await peer.close();

  const [ourMs, peerMs] = [median(costs.ours), median(costs.peer)];
  yield {
    figure: 'Main-thread time a frame during a spin',
    measured: `${ourMs.toFixed(2)} ms; spin-wheel ${peerMs.toFixed(2)} ms; ratio ${(ourMs / peerMs).toFixed(2)}`,
    target: 'at most 1/3 of spin-wheel',
    holds: ourMs <= peerMs / 3,
  };
}
