/** Numbered from 1 by position. Add to the end, and never edit one that has been released. */
export const SQLITE_MIGRATIONS: readonly string[] = [
  `
  create table settings (name text primary key, value text not null) strict, without rowid;
  create table rules (hash text primary key, rules text not null) strict;

  create table players (
    id integer primary key,
    name text not null unique,
    revision integer not null,
    state text not null
  ) strict;

  create table tokens (
    hash text primary key,
    player integer not null references players,
    serial integer not null
  ) strict, without rowid;
  create index tokens_by_player on tokens (player, serial);

  create table history (
    player integer not null,
    revision integer not null,
    record text not null,
    unique (player, revision)
  ) strict;

  create table ledger (
    id integer primary key,
    player integer not null references players,
    revision integer not null,
    at integer not null,
    item text not null,
    amount integer not null,
    reason text not null,
    ref text
  ) strict;
  create trigger ledger_no_update before update on ledger
    begin select raise(abort, 'The ledger is append-only.'); end;
  create trigger ledger_no_delete before delete on ledger
    begin select raise(abort, 'The ledger is append-only.'); end;

  create table receipts (
    player integer not null,
    key text not null,
    receipt text not null,
    primary key (player, key)
  ) strict, without rowid;

  create table answers (
    id integer primary key,
    player integer not null,
    key text not null,
    at integer not null,
    request text not null,
    reply text not null,
    -- The key leads, so that keys which begin with the time share the index's last page.
    unique (key, player)
  ) strict;
  `,
];
