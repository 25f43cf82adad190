import type { Database } from 'better-sqlite3';
import { StoreError } from '../../errors.ts';

interface Job {
  work(): unknown;
  resolve(result: never): void;
  reject(error: StoreError): void;
}

/**
 * Runs the jobs of one turn of the event loop in one transaction, so that they share one lock and,
 * if they write, one flush to disk. The transaction opens and ends within a single call, so nothing
 * outside it can see what is not yet committed.
 */
export class TransactionGroup {
  readonly #transact: (jobs: Job[]) => unknown[];
  #waiting: Job[] = [];

  constructor(database: Database, mode: 'deferred' | 'immediate') {
    this.#transact = database.transaction((jobs: Job[]) => jobs.map((job) => job.work()))[mode];
  }

  /** Resolves after the commit. */
  run<T>(work: () => T): Promise<T> {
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
      // One job's own fault must not fail its neighbours. A savepoint each would cost every time.
      const isOneJob = (error as { code?: string }).code?.startsWith('SQLITE_CONSTRAINT');
      if (isOneJob && jobs.length > 1) for (const job of jobs) this.#commit([job]);
      else for (const job of jobs) job.reject(StoreError.from(error));
    }
  }
}
