import type { Player } from '../core/engine/player.ts';

/** About 2,000 ordinary players. */
const MOST_CHARACTERS = 2_000_000;

/**
 * Spares parsing a player whom this server has just written. One is recalled only by the very text
 * that the store holds, so no rollback, restore or other server can make it wrong.
 */
export class RecentPlayers {
  readonly #byId = new Map<number, { state: string; player: Player }>();
  #characters = 0;

  recall(id: number, state: string): Player | undefined {
    const recent = this.#byId.get(id);
    return recent?.state === state ? recent.player : undefined;
  }

  /** Gives the player as the text to store. */
  remember(id: number, player: Player): string {
    const state = JSON.stringify(player);
    this.#characters += state.length - (this.#byId.get(id)?.state.length ?? 0);
    if (this.#characters > MOST_CHARACTERS) {
      this.#byId.clear();
      this.#characters = state.length;
    }
    this.#byId.set(id, { state, player });
    return state;
  }
}
