import { expect, test, vi } from 'vitest';
import { DeviceDealer } from '../dealers/local/dealer.ts';
import { lateChecks } from '../dealers/local/late-checks.ts';
import { memoryStorage } from '../dealers/local/memory.ts';
import * as whole from './checks.ts';
import { prizeEngine } from './prize/engine.ts';
import { rulesWith } from './testing/configs.ts';

const BESTS = { biggestWin: 0, deepestZone: 0 };

function open(storage, parts) {
  const dealer = new DeviceDealer({
    ...parts,
    rules: rulesWith(),
    openStorage: async () => storage,
  });
  return dealer;
}

function openLate(storage, load = async () => whole) {
  const fetch = vi.fn(load);
  return { dealer: open(storage, lateChecks({ prize: prizeEngine }, BESTS, fetch)), fetch };
}

test('a new player plays one game with nothing fetched, and leaves a sound save', async () => {
  const storage = memoryStorage();
  const { dealer, fetch } = openLate(storage);
  const { view } = await dealer.act({ type: 'prize.spin' });
  expect(fetch).not.toHaveBeenCalled();
  expect(await open(storage, whole).view()).toMatchObject({ ...view, pick: { phase: 'idle' } });
});

test("another tab's round is not overlooked, even by a dealer that has started without", async () => {
  const storage = memoryStorage();
  const { dealer } = openLate(storage);
  await dealer.view();
  await open(storage, whole).act({ type: 'pick.play', denomination: 25 });
  await expect(dealer.act({ type: 'fair.rotate', clientSeed: 'mine' })).rejects.toMatchObject({
    code: 'pick.round-open',
  });
});

test('while the checks cannot be fetched, a save is neither trusted nor set aside', async () => {
  const storage = memoryStorage();
  const before = await open(storage, whole).view();
  const { dealer, fetch } = openLate(storage);
  fetch.mockRejectedValueOnce(new Error('offline'));
  await expect(dealer.view()).rejects.toThrow('offline');
  expect(await dealer.view()).toEqual(before);
  expect(await dealer.setAsideSaves()).toEqual([]);
});

test("a damaged save is set aside, and a host's bad argument refused, once they arrive", async () => {
  const storage = memoryStorage();
  await storage.transact((save) => save.put('player', { version: 1, balances: 10n }));
  expect(await openLate(storage).dealer.setAsideSaves()).toMatchObject([{ reason: 'damaged' }]);
  await expect(openLate(memoryStorage()).dealer.grant('id', { bet: -1 })).rejects.toMatchObject({
    code: 'action.invalid',
  });
});
