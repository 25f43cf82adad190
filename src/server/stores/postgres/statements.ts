import { MAX_TOKENS, PRUNE_BATCH } from '../store.ts';

// Ids and revisions are read as float8, which holds them exactly and, unlike bigint, is a number.

const find = (player: string): string => `
  select p.id::float8, p.state, a.request, a.reply, r.receipt
  from bonusround.players p
  left join bonusround.answers a on a.player = p.id and a.key = $1
  left join bonusround.receipts r on r.player = p.id and r.key = $2
  where ${player}`;

/** Whatever the database's own setting, a reply must follow the flush to disk. */
const DURABLY = `case current_setting('synchronous_commit')
  when 'off' then set_config('synchronous_commit', 'on', true) end`;

/** One statement, and so one transaction. Nothing is appended unless the player's row is written. */
const write = (player: string): string => `
  with player as (${player} returning id),
  record as (
    insert into bonusround.history (player, revision, record)
    select id, $2, $5 from player where $5::text is not null
  ),
  entries as (
    insert into bonusround.ledger (player, revision, at, item, amount, reason, ref)
    select id, $2, $4, e.item, e.amount, e.reason, e.ref
    from player, json_to_recordset($6) as e (item text, amount bigint, reason text, ref text)
  ),
  receipts as (
    insert into bonusround.receipts (player, key, receipt)
    select id, r.key, r.receipt from player, json_to_recordset($7) as r (key text, receipt text)
  ),
  answer as (
    insert into bonusround.answers (player, key, at, request, reply)
    select id, $8, $4, $9, $10 from player where $8::text is not null
  )
  select ${DURABLY} from player`;

export const STATEMENTS = {
  findByToken: find('p.id = (select player from bonusround.tokens where hash = $3)'),
  findByName: find('p.name = $3'),
  create: write(`insert into bonusround.players (name, revision, state) values ($1, $2, $3)
    on conflict do nothing`),
  update: write(`update bonusround.players set revision = $2, state = $3
    where id = $1 and revision = $2::bigint - 1`),
  history: `select h.revision::float8, record from bonusround.history h
    where player = $1 and h.revision < $2 order by h.revision desc limit $3`,
  addToken: `
    with player as (select id from bonusround.players where name = $1),
    dropped as (
      delete from bonusround.tokens where hash in (
        select hash from bonusround.tokens where player = (select id from player)
        order by serial desc offset ${MAX_TOKENS - 1}
      )
    )
    insert into bonusround.tokens (hash, player) select $2, id from player returning ${DURABLY}`,
  revokeTokens: `delete from bonusround.tokens
    where player = (select id from bonusround.players where name = $1) returning ${DURABLY}`,
  addRules: `insert into bonusround.rules (hash, rules) values ($1, $2)
    on conflict do nothing returning ${DURABLY}`,
  rules: 'select rules from bonusround.rules where hash = $1',
  anyRules: 'select rules from bonusround.rules limit 1',
  claim: `insert into bonusround.settings (name, value) values ($1, $2)
    on conflict (name) do update set value = settings.value returning value`,
  pruneAnswers: `delete from bonusround.answers where ctid = any (array (
    select ctid from bonusround.answers where at < $1
    order by at limit ${PRUNE_BATCH} for update skip locked
  ))`,
  names: 'select name from bonusround.players where name > $1 order by name limit $2',
  ping: 'select 1',
} as const;

export const ACCOUNTS = `
  select p.name, p.state, l.sums, l.entries from bonusround.players p left join (
    select player, json_object_agg(item, total::text)::text as sums, sum(entries)::float8 as entries
    from (
      select player, item, sum(amount) as total, count(*) as entries
      from bonusround.ledger group by 1, 2
    ) items group by player
  ) l on l.player = p.id`;
