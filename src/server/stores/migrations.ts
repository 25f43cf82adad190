import { SetupError } from '../errors.ts';
import type { OpenOptions } from './store.ts';

/** The migrations that a database at `version` still needs. The first makes version 1. */
export function pendingMigrations(
  migrations: readonly string[],
  version: number,
  { label, create }: OpenOptions & { label: string },
): { version: number; sql: string }[] {
  if (version > migrations.length) {
    throw new SetupError(
      `${label} has schema version ${version}, and this Bonusround knows only up to ${migrations.length}. ` +
        'A newer version wrote it: upgrade Bonusround. Nothing was changed.',
    );
  }
  if (version === 0 && !create) throw new SetupError(`${label} holds no Bonusround data.`);
  return migrations.map((sql, index) => ({ version: index + 1, sql })).slice(version);
}
