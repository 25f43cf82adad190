import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { GAME_NAMES, loadGame, openPhone } from './phone.js';
import { pathOf } from './sites.js';

function row(figure, bodies, mostKb) {
  const kb = bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0) / 1000;
  const measured = `${kb.toFixed(1)} kB`;
  return { figure, measured, target: `at most ${mostKb} kB`, holds: kb <= mostKb };
}

export async function* measureSize(browser, sites) {
  for (const [game, name] of Object.entries(GAME_NAMES)) {
    const { page, close } = await openPhone(browser);
    const bodies = [];
    page.on('response', (response) => bodies.push(response.body()));
    await loadGame(page, sites.standard, game);
    yield row(`${name}: loaded before it is playable, gzipped`, await Promise.all(bodies), 120);
    await close();
  }

  const lib = { entry: pathOf('dist/lib/spinner.js'), name: 'Spinner', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib },
  });
  yield row('`<bonusround-spinner>` bundled alone, gzipped', [output[0].code], 15);
}
