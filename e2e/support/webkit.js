import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { webkitPaths } from '../../scripts/browser.js';
import { freePort } from '../../test/server/support/ports.js';

/** Drawing directly costs a third less than emulating a graphics card. */
const NO_GPU = { WEBKIT_DISABLE_DMABUF_RENDERER: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

/** A screen of its own. Xvfb chooses a free display, and writes its number when it is ready. */
async function startScreen() {
  const args = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const screen = spawn(webkitPaths.xvfb, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(screen.stdout, 'data');
  return { screen, display: `:${String(number).trim()}` };
}

/**
 * The system's WebKit, by W3C WebDriver, with the few methods of Puppeteer's page that the tests
 * use. Its window is at least 447 px wide.
 */
export async function launchWebKit({ width = 450, height = 800, motion = true } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'bonusround-webkit-'));
  // WebKit takes `prefers-reduced-motion` from GTK.
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(
    join(home, '.config/gtk-3.0/settings.ini'),
    `[Settings]\ngtk-enable-animations=${motion}\n`,
  );
  const { screen, display } = await startScreen();
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: display,
    LANG: 'en_US.UTF-8',
    ...NO_GPU,
  };
  const driver = spawn(webkitPaths.driver, [`--port=${port}`], { env, stdio: 'ignore' });
  const exits = [driver, screen].map((child) => once(child, 'exit'));
  // A test that runs out of time never gets to close it.
  const kill = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', kill);
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function close() {
    if (base.includes('/session/')) await send('', undefined, 'DELETE').catch(() => {});
    process.off('exit', kill);
    kill();
    await Promise.all(exits);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const evaluate = (run, ...args) =>
    send('/execute/sync', { script: `return (${run})(...arguments)`, args });

  async function setViewport({ width, height }) {
    const [dx, dy] = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await send('/window/rect', { width: width + dx, height: height + dy });
  }

  function click(x, y) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  try {
    await expect(() => send('/status')).toPass({ timeout: 60_000, intervals: [100] });
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: webkitPaths.browser, args: ['--automation'] },
    };
    base += `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await setViewport({ width, height });
  } catch (error) {
    await close();
    throw error;
  }

  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    evaluate,
    setViewport,
    mouse: { click },
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close,
  };
}
