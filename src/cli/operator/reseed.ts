import type { Command } from 'commander';
import { counted, dbOption, withStore } from './database.ts';

export function reseedCommand(program: Command): void {
  program
    .command('reseed')
    .description("replace every player's server seeds; run it after restoring a backup")
    .addOption(dbOption())
    .action(async ({ db }: { db: string }) => {
      const { reseed } = await import('../../server/reseed.ts');
      console.log(`Replaced the seeds of ${counted(await withStore(db, reseed), 'player')}.`);
    });
}
