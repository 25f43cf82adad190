import type { Vault, VaultTransaction } from './vault.ts';

export function memoryVault(): Vault {
  const entries = new Map<string, unknown>();
  let queue: Promise<unknown> = Promise.resolve();

  function set(key: string, value: unknown): void {
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
  }

  async function run<T>(work: (transaction: VaultTransaction) => Promise<T>): Promise<T> {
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
        list: async (prefix, { before, limit } = {}) =>
          [...entries.keys()]
            .filter((key) => key.startsWith(prefix) && (before === undefined || key < before))
            .sort()
            .reverse()
            .slice(0, limit)
            .map((key) => [key, structuredClone(entries.get(key))]),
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
