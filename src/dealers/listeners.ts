import type { Notice } from '../core/protocol/dealer.ts';

/** Those who listen for one kind of value. One that throws cannot stop the others, or the caller. */
export class Listeners<T> {
  readonly #entries = new Set<{ listener: (value: T) => void }>();

  get size(): number {
    return this.#entries.size;
  }

  /** Returns the function that removes it. */
  add(listener: (value: T) => void): () => void {
    const entry = { listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  tell(value: T): void {
    for (const { listener } of [...this.#entries]) {
      try {
        listener(value);
      } catch (error) {
        console.error(error);
      }
    }
  }

  clear(): void {
    this.#entries.clear();
  }
}

/** The notices that hold, and those who watch them. */
export class Notices {
  #held: readonly Notice[] = [];
  readonly #watchers = new Listeners<readonly Notice[]>();

  set(notice: Notice, holds: boolean): void {
    if (this.#held.includes(notice) === holds) return;
    this.#held = holds ? [...this.#held, notice] : this.#held.filter((other) => other !== notice);
    this.#watchers.tell(this.#held);
  }

  watch(listener: (notices: readonly Notice[]) => void): () => void {
    listener(this.#held);
    return this.#watchers.add(listener);
  }
}
