import type { Engines } from '../../src/core/engine/game.ts';
import { DeviceDealer } from '../../src/dealers/local/dealer.ts';
import { indexedDbStorage } from '../../src/dealers/local/indexeddb.ts';
import { lateChecks } from '../../src/dealers/local/late-checks.ts';
import { saveNameFor } from '../../src/dealers/local/save-name.ts';
import type { SaveStorage } from '../../src/dealers/local/storage.ts';
import { importAfresh, importSurely } from '../../src/ui/kit/late-code.ts';
import type { OpenLocalDealer } from './site.ts';

/** Of every game, filled in when the pages are built. */
declare const FIRST_BESTS: object;

/** Once the game has been drawn, so that it is there if the network goes. */
const FETCH_REST_AFTER_MS = 2000;

async function spareStorage(): Promise<SaveStorage> {
  return (await importSurely(() => import('../../src/dealers/local/memory.ts'))).spareStorage();
}

/** A page's local dealer, which starts with that page's games and without its checks. */
export function localDealerOf(
  own: Partial<Engines>,
  restAfterMs = FETCH_REST_AFTER_MS,
): OpenLocalDealer {
  return (rules, saveName = saveNameFor(rules.currency)) => {
    const late = lateChecks(own, FIRST_BESTS, () =>
      importAfresh(() => import('../../src/games/checks.ts')),
    );
    const whole = (): Promise<unknown> => importSurely(late.fetch);
    const dealer = new DeviceDealer({
      games: late.games,
      checks: late.checks,
      rules,
      openStorage: (onChange) => indexedDbStorage(saveName, onChange).catch(spareStorage),
    });
    return { dealer, whole, drawn: () => void setTimeout(whole, restAfterMs) };
  };
}
