import type { Database, Statement } from 'better-sqlite3';
import { StoreError } from '../../errors.ts';
import type { Account, Found, Lookups, Store, StoredRecord, Who, Write } from '../store.ts';
import { GroupCommit } from './group-commit.ts';
import { STATEMENTS } from './statements.ts';

export class SqliteStore implements Store {
  readonly #database: Database;
  readonly #sql: Record<keyof typeof STATEMENTS, Statement>;
  readonly #group: GroupCommit;

  constructor(database: Database) {
    this.#database = database;
    this.#group = new GroupCommit(database);
    const prepared = Object.entries(STATEMENTS).map(([name, sql]) => [name, database.prepare(sql)]);
    this.#sql = Object.fromEntries(prepared);
  }

  find(who: Who, { replyKey, receiptKey }: Lookups): Promise<Found | undefined> {
    return read(() =>
      'name' in who
        ? this.#sql.findByName.get(replyKey, receiptKey, who.name)
        : this.#sql.findByToken.get(replyKey, receiptKey, who.tokenHash),
    );
  }

  create(name: string, write: Write): Promise<void> {
    return this.#group.write(() => {
      const { changes, lastInsertRowid } = this.#sql.create.run(name, write.revision, write.state);
      if (changes > 0) this.#append(Number(lastInsertRowid), write);
    });
  }

  update(id: number, write: Write): Promise<boolean> {
    const { revision, state } = write;
    return this.#group.write(() => {
      if (this.#sql.update.run(revision, state, id, revision - 1).changes === 0) return false;
      this.#append(id, write);
      return true;
    });
  }

  history(id: number, before: number, limit: number): Promise<StoredRecord[]> {
    return read(() => this.#sql.history.all(id, before, limit));
  }

  addToken(name: string, tokenHash: string): Promise<void> {
    return this.#group.write(() => {
      this.#sql.dropOldTokens.run(this.#sql.addToken.get(tokenHash, name));
    });
  }

  revokeTokens(name: string): Promise<void> {
    return this.#group.write(() => void this.#sql.revokeTokens.run(name));
  }

  addRules(hash: string, rules: string): Promise<void> {
    return this.#group.write(() => void this.#sql.addRules.run(hash, rules));
  }

  rules(hash?: string): Promise<string | undefined> {
    const { rules, anyRules } = this.#sql;
    return read(() => (hash === undefined ? anyRules.pluck().get() : rules.pluck().get(hash)));
  }

  claim(name: string, value: string): Promise<string> {
    return this.#group.write(() => this.#sql.claim.pluck().get(name, value) as string);
  }

  pruneAnswers(before: number): Promise<number> {
    return this.#group.write(() => this.#sql.pruneAnswers.run(before).changes);
  }

  names(after: string, limit: number): Promise<string[]> {
    return read(() => this.#sql.names.pluck().all(after, limit));
  }

  async *accounts(): AsyncIterable<Account> {
    try {
      yield* this.#sql.accounts.iterate() as Iterable<Account>;
    } catch (error) {
      throw StoreError.from(error);
    }
  }

  ping(): Promise<void> {
    return read(() => void this.#sql.ping.get());
  }

  async close(): Promise<void> {
    this.#group.flush();
    this.#database.close();
  }

  #append(id: number, { revision, at, record, entries, receipts, answer }: Write): void {
    const sql = this.#sql;
    if (record !== undefined) sql.addRecord.run(id, revision, record);
    for (const { item, amount, reason, ref } of entries) {
      sql.addEntry.run(id, revision, at, item, amount, reason, ref);
    }
    for (const { key, receipt } of receipts) sql.addReceipt.run(id, key, receipt);
    if (answer) sql.addAnswer.run(id, answer.key, at, answer.request, answer.reply);
  }
}

async function read<T>(query: () => unknown): Promise<T> {
  try {
    return query() as T;
  } catch (error) {
    throw StoreError.from(error);
  }
}
