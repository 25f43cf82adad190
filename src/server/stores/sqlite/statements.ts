import { MAX_TOKENS, PRUNE_BATCH } from '../store.ts';

const find = (player: string): string => `
  select p.id, p.state, a.request, a.reply, r.receipt
  from players p
  left join answers a on a.player = p.id and a.key = ?
  left join receipts r on r.player = p.id and r.key = ?
  where ${player}`;

export const STATEMENTS = {
  findByToken: find('p.id = (select player from tokens where hash = ?)'),
  findByName: find('p.name = ?'),
  create: 'insert into players (name, revision, state) values (?, ?, ?) on conflict do nothing',
  update: 'update players set revision = ?, state = ? where id = ? and revision = ?',
  addRecord: 'insert into history (player, revision, record) values (?, ?, ?)',
  addEntry: `insert into ledger (player, revision, at, item, amount, reason, ref)
    values (?, ?, ?, ?, ?, ?, ?)`,
  addReceipt: 'insert into receipts (player, key, receipt) values (?, ?, ?)',
  addAnswer: 'insert into answers (player, key, at, request, reply) values (?, ?, ?, ?, ?)',
  history: `select revision, record from history
    where player = ? and revision < ? order by revision desc limit ?`,
  addToken: `insert into tokens (hash, player, serial)
    select ?, p.id, (select coalesce(max(serial), 0) + 1 from tokens where player = p.id)
    from players p where name = ? returning player, serial`,
  dropOldTokens: `delete from tokens where player = :player and serial <= :serial - ${MAX_TOKENS}`,
  revokeTokens: 'delete from tokens where player = (select id from players where name = ?)',
  addRules: 'insert into rules (hash, rules) values (?, ?) on conflict do nothing',
  rules: 'select rules from rules where hash = ?',
  anyRules: 'select rules from rules limit 1',
  claim: `insert into settings (name, value) values (?, ?)
    on conflict do update set value = value returning value`,
  // Ids rise with time, which spares every action an index on `at`.
  pruneAnswers: `delete from answers
    where id in (select id from answers order by id limit ${PRUNE_BATCH}) and at < ?`,
  names: 'select name from players where name > ? order by name limit ?',
  accounts: `
    select p.name, p.state, l.sums, l.entries from players p left join (
      select player, json_group_object(item, cast(total as text)) as sums, sum(entries) as entries
      from (select player, item, sum(amount) as total, count(*) as entries from ledger group by 1, 2)
      group by player
    ) l on l.player = p.id`,
  ping: 'select 1 from settings',
} as const;
