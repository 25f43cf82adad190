import { SetupError } from '../errors.ts';
import { openPostgres } from './postgres/open.ts';
import { openDatabase } from './sqlite/open.ts';
import { SqliteStore } from './sqlite/store.ts';
import type { OpenOptions, Store } from './store.ts';

export function isPostgresUrl(db: string): boolean {
  return /^postgres(ql)?:\/\//i.test(db);
}

export async function openStore(db: string, options: OpenOptions): Promise<Store> {
  if (isPostgresUrl(db)) return openPostgres(db, options);
  if (db === '' || /^[a-z][\w+.-]+:\/\//i.test(db)) {
    throw new SetupError('The database must be the path of a SQLite file, or a postgres:// URL.');
  }
  return new SqliteStore(await openDatabase(db, options));
}
