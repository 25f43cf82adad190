/** Numbered from 1 by position. Add to the end, and never edit one that has been released. */
export const POSTGRES_MIGRATIONS: readonly string[] = [
  `
  do $$ begin
    -- "if not exists" would ask for the right to create a schema even where one was provided.
    if to_regnamespace('bonusround') is null then create schema bonusround; end if;
  end $$;

  create table bonusround.migrations (version integer primary key);
  create table bonusround.settings (name text primary key, value text not null);
  create table bonusround.rules (hash text primary key, rules text not null);

  -- Room on each page lets a player be rewritten in place, with no index touched.
  create table bonusround.players (
    id bigint generated always as identity primary key,
    name text collate "C" not null unique,
    revision bigint not null,
    state text not null
  ) with (fillfactor = 70);

  create table bonusround.tokens (
    hash text collate "C" primary key,
    player bigint not null references bonusround.players,
    serial bigint generated always as identity
  );
  create index tokens_by_player on bonusround.tokens (player, serial);

  create table bonusround.history (
    player bigint not null,
    revision bigint not null,
    record text not null,
    primary key (player, revision)
  );

  create table bonusround.ledger (
    id bigint generated always as identity primary key,
    player bigint not null references bonusround.players,
    revision bigint not null,
    at bigint not null,
    item text not null,
    amount bigint not null,
    reason text not null,
    ref text
  );
  create function bonusround.refuse_ledger_change() returns trigger language plpgsql
    as $$ begin raise exception 'The ledger is append-only.'; end $$;
  create trigger ledger_append_only before update or delete or truncate on bonusround.ledger
    for each statement execute function bonusround.refuse_ledger_change();

  create table bonusround.receipts (
    player bigint not null,
    key text collate "C" not null,
    receipt text not null,
    primary key (player, key)
  );

  create table bonusround.answers (
    player bigint not null,
    key text collate "C" not null,
    at bigint not null,
    request text not null,
    reply text not null,
    primary key (key, player)
  );
  create index answers_by_age on bonusround.answers (at);
  `,
];
