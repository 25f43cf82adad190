import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { call, guest, operate, outcome, tally, user } from './support/client.js';
import { startLoad, until } from './support/load.js';
import { spawnServer } from './support/processes.js';
import { behindPgBouncer, freezable, PGBOUNCER } from './support/proxies.js';
import { serve } from './support/serve.js';
import { holdLock, onPostgres } from './support/stores.js';

const ROTATE = { type: 'fair.rotate', clientSeed: 'x' };
const UNAVAILABLE = '503 store.unavailable';
const repeat = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const probe = async (server, path) => outcome(await call(server, `GET ${path}`));
/** A server gives the same answer for half a second. */
const untilReadiness = (server, wanted) =>
  until(async () => (await probe(server, '/readyz')) === wanted);
const OURS = `pg_stat_activity where datname = current_database() and application_name = 'bonusround'`;

onPostgres((store) => {
  test('under a table lock, PostgreSQL itself ends each wait, so connections do not pile up', async () => {
    const db = await store.newDb();
    const server = await serve(db);
    const players = await repeat(10, () => guest(server));
    const release = await holdLock(db, 'lock table bonusround.players');
    const replies = await repeat(20, (n) =>
      n < 10 ? players[n].send(ROTATE) : call(server, 'GET /v1/player', players[n - 10]),
    );
    expect(tally(replies)).toEqual({ [UNAVAILABLE]: 20 });
    expect(server.log).toContain('lock timeout');
    await until(
      async () =>
        (await store.sql(db, `select from ${OURS} and wait_event_type = 'Lock'`)).length === 0,
    );
    expect(await probe(server, '/readyz')).toBe(UNAVAILABLE);
    await release();
    expect(tally(await repeat(10, (n) => players[n].send(ROTATE)))).toEqual({ 200: 10 });
  });

  test('locked players hold no connection and hold up nobody else, and go on once free', async () => {
    const db = await store.newDb();
    const server = await serve(db);
    const stuck = await repeat(12, (n) => user(server, `stuck-${n}`));
    const release = await holdLock(db, 'select from bonusround.players for update');
    const waiting = repeat(24, (n) => stuck[n < 12 ? 0 : n - 12].send(ROTATE));
    await (await guest(server)).finish('pick');
    expect(await store.sql(db, `select from ${OURS} and wait_event_type = 'Lock'`)).toEqual([]);
    expect(tally(await waiting)).toEqual({ [UNAVAILABLE]: 24 });
    expect(await probe(server, '/readyz')).toBe('200');
    const late = stuck[0].send(ROTATE);
    await release();
    expect((await late).json.view.revision).toBe(1);
  });

  test('a read-only database is healthy but not ready, before any action has failed', async () => {
    const db = await store.newDb();
    const server = await serve(db);
    const readOnly = (mode) =>
      store.sql(
        db,
        `begin read write;
         alter database ${db.split('/').at(-1)} set default_transaction_read_only = ${mode}; commit;
         select pg_terminate_backend(pid) from ${OURS}`,
      );
    expect(await probe(server, '/readyz')).toBe('200');
    await readOnly('on');
    await until(async () => (await probe(server, '/readyz')) && server.log.includes('read-only'));
    await until(async () => (await probe(server, '/healthz')) === '200');
    await untilReadiness(server, UNAVAILABLE);
    await readOnly('off');
    await untilReadiness(server, '200');
  });

  test.runIf(PGBOUNCER || process.env.CI)(
    'it all works behind PgBouncer in transaction mode',
    async () => {
      const db = await store.newDb();
      const pooled = await behindPgBouncer(db);
      const [server, other] = await Promise.all([serve(pooled), serve(pooled)]);
      const load = await startLoad(server);
      await load.progress(80);
      load.server = other;
      const added = await operate(server, 'POST codes/pool', { codes: ['A', 'B'] });
      expect([added.json.left, await probe(server, '/readyz')]).toEqual([2, '200']);
      await load.expectEachOnce(store, db);
      expect([load.unavailable, load.failures]).toEqual([0, 0]);
      const release = await holdLock(db, 'lock table bonusround.players');
      await untilReadiness(server, UNAVAILABLE);
      expect(server.log).toContain('lock timeout');
      await release();
    },
  );

  test('SIGTERM ends a server whose database is frozen, and a second one does so at once', async () => {
    const proxy = await freezable(await store.newDb());
    const [patient, impatient] = await repeat(2, () => spawnServer(proxy.url));
    proxy.freeze();
    const exits = [patient.stop(), impatient.stop()];
    let isPatientUp = true;
    void exits[0].then(() => (isPatientUp = false));
    await until(() => impatient.log.includes('"stopping"'));
    // Two signals closer than half a second are taken for one Ctrl+C under npm.
    await sleep(600);
    expect([await impatient.stop(), isPatientUp]).toEqual([1, true]);
    expect(await exits[0]).toBe(1);
    expect(patient.log).toContain('stopped without waiting');
  });
});
