import type { FastifyBaseLogger } from 'fastify';
import { PRUNE_BATCH, type Store } from './stores/store.ts';

/** A day, and an hour more for servers whose clocks disagree. */
const ANSWER_LIFE_MS = 25 * 60 * 60 * 1000;
const PRUNE_EVERY_MS = 60 * 1000;

/** Deletes old idempotency records, now and every minute. Returns the function that stops it. */
export function startPruning(store: Store, log: FastifyBaseLogger): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;
  const prune = async (): Promise<void> => {
    try {
      let pruned = PRUNE_BATCH;
      while (!stopped && pruned === PRUNE_BATCH) {
        pruned = await store.pruneAnswers(Date.now() - ANSWER_LIFE_MS);
      }
    } catch (error) {
      log.warn({ fault: (error as Error).message }, 'pruning failed, and will be tried again');
    }
    if (!stopped) timer = setTimeout(() => (pruning = prune()), PRUNE_EVERY_MS).unref();
  };
  let pruning = prune();
  return () => {
    stopped = true;
    clearTimeout(timer);
    return pruning;
  };
}
