import type { Client, Pool, QueryResult } from 'pg';
import { StoreError } from '../../errors.ts';
import type { Account, Found, Lookups, Store, StoredRecord, Who, Write } from '../store.ts';
import { ACCOUNTS, STATEMENTS } from './statements.ts';

/** Every call is one statement, and nothing is cached, so any number of servers can share it. */
export class PostgresStore implements Store {
  readonly #pool: Pool;
  readonly #connect: () => Promise<Client>;

  constructor(pool: Pool, connect: () => Promise<Client>) {
    this.#pool = pool;
    this.#connect = connect;
  }

  async find(who: Who, { replyKey, receiptKey }: Lookups): Promise<Found | undefined> {
    const { rows } = await ('name' in who
      ? this.#run('findByName', [replyKey, receiptKey, who.name])
      : this.#run('findByToken', [replyKey, receiptKey, who.tokenHash]));
    return rows[0];
  }

  async create(name: string, write: Write): Promise<void> {
    await this.#run('create', valuesOf(name, write));
  }

  async update(id: number, write: Write): Promise<boolean> {
    return (await this.#run('update', valuesOf(id, write))).rowCount === 1;
  }

  async history(id: number, before: number, limit: number): Promise<StoredRecord[]> {
    return (await this.#run('history', [id, before, limit])).rows;
  }

  async addToken(name: string, tokenHash: string): Promise<void> {
    await this.#run('addToken', [name, tokenHash]);
  }

  async revokeTokens(name: string): Promise<void> {
    await this.#run('revokeTokens', [name]);
  }

  async addRules(hash: string, rules: string): Promise<void> {
    await this.#run('addRules', [hash, rules]);
  }

  async rules(hash?: string): Promise<string | undefined> {
    const { rows } = await (hash === undefined
      ? this.#run('anyRules')
      : this.#run('rules', [hash]));
    return rows[0]?.rules;
  }

  async claim(name: string, value: string): Promise<string> {
    return (await this.#run('claim', [name, value])).rows[0].value;
  }

  async pruneAnswers(before: number): Promise<number> {
    return (await this.#run('pruneAnswers', [before])).rowCount ?? 0;
  }

  async names(after: string, limit: number): Promise<string[]> {
    return (await this.#run('names', [after, limit])).rows.map(({ name }) => name);
  }

  async *accounts(): AsyncIterable<Account> {
    let client: Client | undefined;
    try {
      client = await this.#connect();
      await client.query(`begin read only; declare accounts no scroll cursor for ${ACCOUNTS}`);
      for (;;) {
        const { rows } = await client.query<Account>('fetch 1000 from accounts');
        if (rows.length === 0) return;
        yield* rows;
      }
    } catch (error) {
      throw StoreError.from(error);
    } finally {
      await client?.end();
    }
  }

  async ping(): Promise<void> {
    await this.#run('ping');
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #run(name: keyof typeof STATEMENTS, values: unknown[] = []): Promise<QueryResult> {
    try {
      return await this.#pool.query({ name, text: STATEMENTS[name], values });
    } catch (error) {
      throw StoreError.from(error);
    }
  }
}

function valuesOf(player: string | number, write: Write): unknown[] {
  const { revision, state, at, record, entries, receipts, answer } = write;
  const lists = [entries, receipts].map((list) => (list.length > 0 ? JSON.stringify(list) : null));
  return [
    player,
    revision,
    state,
    at,
    record,
    ...lists,
    answer?.key,
    answer?.request,
    answer?.reply,
  ];
}
