import type { Database, Statement } from 'better-sqlite3';
import { StoreError } from '../../errors.ts';
import type { Account, Found, Lookups, Store, StoredRecord, Who, Write } from '../store.ts';
import { STATEMENTS } from './statements.ts';
import { TransactionGroup } from './transaction-group.ts';

type FoundRow = [number, string, string | null, string | null, string | null];

export class SqliteStore implements Store {
  readonly #database: Database;
  readonly #sql: Record<keyof typeof STATEMENTS, Statement>;
  readonly #reads: TransactionGroup;
  readonly #writes: TransactionGroup;

  constructor(database: Database) {
    this.#database = database;
    this.#reads = new TransactionGroup(database, 'deferred');
    this.#writes = new TransactionGroup(database, 'immediate');
    const prepared = Object.entries(STATEMENTS).map(([name, sql]) => [name, database.prepare(sql)]);
    this.#sql = Object.fromEntries(prepared);
    this.#sql.findByName.raw();
    this.#sql.findByToken.raw();
  }

  find(who: Who, { replyKey, receiptKey }: Lookups): Promise<Found | undefined> {
    const { findByName, findByToken } = this.#sql;
    const [find, sought] = 'name' in who ? [findByName, who.name] : [findByToken, who.tokenHash];
    return this.#reads.run(() => {
      // The driver makes an array several times faster than an object.
      const row = find.get(replyKey, receiptKey, sought) as FoundRow | undefined;
      return row && { id: row[0], state: row[1], request: row[2], reply: row[3], receipt: row[4] };
    });
  }

  create(name: string, write: Write): Promise<void> {
    return this.#writes.run(() => {
      const { changes, lastInsertRowid } = this.#sql.create.run(name, write.revision, write.state);
      if (changes > 0) this.#append(Number(lastInsertRowid), write);
    });
  }

  update(id: number, write: Write): Promise<boolean> {
    const { revision, state } = write;
    return this.#writes.run(() => {
      if (this.#sql.update.run(revision, state, id, revision - 1).changes === 0) return false;
      this.#append(id, write);
      return true;
    });
  }

  history(id: number, before: number, limit: number): Promise<StoredRecord[]> {
    return this.#reads.run(() => this.#sql.history.all(id, before, limit) as StoredRecord[]);
  }

  addToken(name: string, tokenHash: string): Promise<void> {
    return this.#writes.run(() => {
      this.#sql.dropOldTokens.run(this.#sql.addToken.get(tokenHash, name));
    });
  }

  revokeTokens(name: string): Promise<void> {
    return this.#writes.run(() => void this.#sql.revokeTokens.run(name));
  }

  addRules(hash: string, rules: string): Promise<void> {
    return this.#writes.run(() => void this.#sql.addRules.run(hash, rules));
  }

  rules(hash?: string): Promise<string | undefined> {
    const { rules, anyRules } = this.#sql;
    return this.#reads.run(
      () =>
        (hash === undefined ? anyRules.pluck().get() : rules.pluck().get(hash)) as
          string | undefined,
    );
  }

  claim(name: string, value: string): Promise<string> {
    return this.#writes.run(() => this.#sql.claim.pluck().get(name, value) as string);
  }

  pruneAnswers(before: number): Promise<number> {
    return this.#writes.run(() => this.#sql.pruneAnswers.run(before).changes);
  }

  names(after: string, limit: number): Promise<string[]> {
    return this.#reads.run(() => this.#sql.names.pluck().all(after, limit) as string[]);
  }

  async *accounts(): AsyncIterable<Account> {
    try {
      yield* this.#sql.accounts.iterate() as Iterable<Account>;
    } catch (error) {
      throw StoreError.from(error);
    }
  }

  ping(): Promise<void> {
    return this.#reads.run(() => void this.#sql.ping.get());
  }

  async close(): Promise<void> {
    this.#reads.flush();
    this.#writes.flush();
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
