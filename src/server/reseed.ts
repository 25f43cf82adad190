import { Players } from './players.ts';
import { Rulebook } from './rulebook.ts';
import type { Store } from './stores/store.ts';

const BATCH = 200;

/** Gives every player new server seeds, and says how many players there were. */
export async function reseed(store: Store): Promise<number> {
  // Seeds do not depend on the rules, so any that the store has accepted will do.
  const rules = await store.rules();
  if (rules === undefined) return 0;
  const players = new Players(store, new Rulebook(store, JSON.parse(rules)), 'trusted');
  let count = 0;
  let names = await store.names('', BATCH);
  while (names.length > 0) {
    await Promise.all(names.map((name) => players.operate(name, { type: 'operator.reseed' })));
    count += names.length;
    names = await store.names(names.at(-1)!, BATCH);
  }
  return count;
}
