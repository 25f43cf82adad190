import { join } from 'node:path';
import { findPostgres, queryPostgres, startPostgres } from '../../test/server/support/postgres.js';
import { measure } from './measure.js';
import { boardgame, bonusround, echo } from './subjects.js';

async function onSqlite(name, folder, players) {
  const db = join(folder, `${players ?? 'few'}.db`);
  const { default: Database } = await import('better-sqlite3');
  const storedBytes = () => {
    const database = new Database(db, { readonly: true });
    const [pages, size] = ['page_count', 'page_size'].map((pragma) =>
      database.pragma(pragma, { simple: true }),
    );
    database.close();
    return pages * size;
  };
  return { ...(await bonusround(name, { db, players })), storedBytes };
}

async function onPostgres(name, postgres, serverCount) {
  const db = await postgres.newDatabase();
  const storedBytes = async () =>
    Number((await queryPostgres(db, 'select pg_database_size(current_database()) as n'))[0].n);
  return { ...(await bonusround(name, { db, serverCount })), storedBytes };
}

async function report(subjects, seconds) {
  const rows = await measure(subjects, seconds).finally(() =>
    Promise.all(subjects.map((subject) => subject.stop())),
  );
  const whole = (value) => Math.round(value).toLocaleString('en');
  console.log(
    '| Server | CPU an action, µs | Actions a second | p99, ms | Memory, MB | Bytes an action |',
  );
  console.log('| --- | --- | --- | --- | --- | --- |');
  for (const { name, cpuUs, cpuRangeUs, perSecond, p99Ms, rssMb, bytes } of rows) {
    const cpu = `${whole(cpuUs)} (${cpuRangeUs.map(whole).join(' to ')})`;
    const cells = [
      name,
      cpu,
      whole(perSecond),
      p99Ms.toFixed(1),
      whole(rssMb),
      bytes && whole(bytes),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
  console.log();
  return rows;
}

function judge(what, ratio, most) {
  const verdict = ratio <= most ? 'holds' : 'MISSED';
  console.log(`${what}: ${ratio.toFixed(2)}×. The target is at most ${most}×: ${verdict}.\n`);
}

export const SECTIONS = {
  async peers({ folder, seconds }) {
    const subjects = [
      await echo(),
      await boardgame(),
      await onSqlite('Bonusround, SQLite', folder),
    ];
    const [, peer, ours] = await report(subjects, seconds);
    judge("CPU of a durable action, beside boardgame.io's move", ours.cpuUs / peer.cpuUs, 1);
  },

  async players({ folder, seconds }) {
    const subjects = [
      await onSqlite('SQLite, 10,000 players', folder, 10_000),
      await onSqlite('SQLite, 100,000 players', folder, 100_000),
    ];
    const [few, many] = await report(subjects, seconds);
    judge('CPU of an action with 100,000 players, beside 10,000', many.cpuUs / few.cpuUs, 1.3);
  },

  async postgres({ seconds }) {
    if (!findPostgres()) return console.log('PostgreSQL is not installed, so it is not measured.');
    const postgres = await startPostgres();
    try {
      const subjects = [
        await onPostgres('PostgreSQL, one server', postgres, 1),
        await onPostgres('PostgreSQL, two servers', postgres, 2),
      ];
      await report(subjects, seconds);
    } finally {
      await postgres.remove();
    }
  },
};
