import type { Database } from 'better-sqlite3';
import { StoreError } from '../../errors.ts';

interface Job {
  work(): unknown;
  resolve(result: never): void;
  reject(error: StoreError): void;
}

/**
 * Runs the writes of one turn of the event loop in one transaction, so that they share one flush to
 * disk. The transaction opens and ends within a single call, so no read can see inside it.
 */
export class GroupCommit {
  readonly #transact: (jobs: Job[]) => unknown[];
  #waiting: Job[] = [];

  constructor(database: Database) {
    this.#transact = database.transaction((jobs: Job[]) => jobs.map((job) => job.work())).immediate;
  }

  /** Resolves after the commit. */
  write<T>(work: () => T): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.#waiting.push({ work, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const jobs = this.#waiting;
    this.#waiting = [];
    if (jobs.length > 0) this.#commit(jobs);
  }

  #commit(jobs: Job[]): void {
    try {
      const results = this.#transact(jobs);
      jobs.forEach((job, index) => job.resolve(results[index] as never));
    } catch (error) {
      // One write's own fault must not fail its neighbours. A savepoint each would cost every time.
      const isOneWrite = (error as { code?: string }).code?.startsWith('SQLITE_CONSTRAINT');
      if (isOneWrite && jobs.length > 1) for (const job of jobs) this.#commit([job]);
      else for (const job of jobs) job.reject(StoreError.from(error));
    }
  }
}
