import { Option } from 'commander';
import { SetupError, StoreError } from '../../server/errors.ts';
import type { Store } from '../../server/stores/store.ts';
import { Failure } from '../failure.ts';

export function dbOption(): Option {
  return new Option('--db <path-or-url>', 'a SQLite file or a postgres:// URL')
    .env('BONUSROUND_DB')
    .default('bonusround.db');
}

/** Rethrows an error, as a plain message if it is one that the operator can put right. */
export function explain(error: unknown): never {
  if (error instanceof SetupError) throw new Failure(error.message);
  if (error instanceof StoreError) throw new Failure(`The database failed: ${error.message}.`);
  throw error;
}

/** Works on a database that a server has already made. */
export async function withStore<T>(db: string, work: (store: Store) => Promise<T>): Promise<T> {
  const { openStore } = await import('../../server/stores/open.ts');
  const store = await openStore(db, { create: false }).catch(explain);
  return work(store)
    .catch(explain)
    .finally(() => store.close());
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
