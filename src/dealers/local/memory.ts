import type { SaveStorage, StorageTransaction } from './storage.ts';

export function memoryStorage(): SaveStorage {
  const entries = new Map<string, unknown>();
  /** The keys of `entries`, in order, so that a page of a long history is found quickly. */
  const keys: string[] = [];
  let queue: Promise<unknown> = Promise.resolve();

  function set(key: string, value: unknown): void {
    if (value === undefined) {
      if (entries.delete(key)) keys.splice(placeOf(key), 1);
      return;
    }
    if (!entries.has(key)) keys.splice(placeOf(key), 0, key);
    entries.set(key, value);
  }

  /** How many keys are below this one. */
  function placeOf(key: string): number {
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (keys[middle]! < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  async function run<T>(work: (transaction: StorageTransaction) => Promise<T>): Promise<T> {
    const undo = new Map<string, unknown>();
    const put = async (key: string, value?: unknown): Promise<void> => {
      if (!undo.has(key)) undo.set(key, entries.get(key));
      set(key, structuredClone(value));
    };
    try {
      return await work({
        get: async (key) => structuredClone(entries.get(key)),
        put,
        delete: put,
        async list(prefix, { before = `${prefix}\uffff`, limit = Infinity } = {}) {
          const end = placeOf(before);
          return keys
            .slice(Math.max(placeOf(prefix), end - limit), end)
            .reverse()
            .map((key) => [key, structuredClone(entries.get(key))]);
        },
      });
    } catch (error) {
      for (const [key, value] of undo) set(key, value);
      throw error;
    }
  }

  return {
    transact(work) {
      const result = queue.then(() => run(work));
      queue = result.catch(() => undefined);
      return result;
    },
    announce() {},
    close() {},
  };
}

/** Stands in for a storage that the browser will not open. */
export function spareStorage(): SaveStorage {
  return { ...memoryStorage(), notice: 'storage-blocked' };
}
