import type { Settings } from '../options.ts';
import type { Players } from '../players.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Store } from '../stores/store.ts';

/** What the API's routes work with. */
export interface Services {
  readonly settings: Settings;
  readonly store: Store;
  readonly rulebook: Rulebook;
  readonly players: Players;
}
