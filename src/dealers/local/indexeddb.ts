import { promisifyRequest as settled } from 'idb-keyval';
import { askToKeepStorage, isStorageTemporary } from '../persistence.ts';
import type { SaveStorage, StorageTransaction } from './storage.ts';

const STORE = 'save';

/**
 * IndexedDB runs write transactions on a store one after another across tabs, so no lock is needed.
 * But a page that is frozen with one open blocks every other: WebKit keeps a page that has been
 * left, locks and all. So a hidden page starts nothing by itself, and one that is left lets go.
 */
export async function indexedDbStorage(name: string, onChange: () => void): Promise<SaveStorage> {
  const databaseName = `bonusround:${name}`;
  const page = globalThis.document as Document | undefined;
  const watching = new AbortController();
  const { signal } = watching;
  const live = new Set<IDBTransaction>();
  /** Those aborted by leaving. They stored nothing, and are run again if the player comes back. */
  const cutShort = new WeakSet<IDBTransaction>();
  let connection: Promise<IDBDatabase> | undefined;
  /** While the page has been left, resolves when it is shown again. */
  let away: Promise<unknown> | undefined;

  async function connect(): Promise<IDBDatabase> {
    // With no version number this opens whatever is there: the save inside has its own.
    const request = indexedDB.open(databaseName);
    request.onupgradeneeded = (): void => {
      void track(request.transaction!);
      request.result.createObjectStore(STORE);
    };
    const database = await settled(request);
    database.onversionchange = database.onclose = disconnect;
    return database;
  }

  function disconnect(): void {
    connection?.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
  }

  /** Resolves once it has been committed. */
  function track(transaction: IDBTransaction): Promise<unknown> {
    live.add(transaction);
    const forget = (): boolean => live.delete(transaction);
    const done = settled(transaction);
    done.then(forget, forget);
    return done;
  }

  async function begin(): Promise<IDBTransaction> {
    await away;
    try {
      const database = await (connection ??= connect());
      await away;
      return database.transaction(STORE, 'readwrite', { durability: 'strict' });
    } catch (error) {
      disconnect();
      throw error;
    }
  }

  async function transact<T>(work: (transaction: StorageTransaction) => Promise<T>): Promise<T> {
    // A phone may drop the connection of a page in the background.
    const transaction = await begin().catch(begin);
    const done = track(transaction);
    try {
      const result = await work(accessTo(transaction.objectStore(STORE)));
      await done;
      return result;
    } catch (error) {
      if (cutShort.has(transaction)) return transact(work);
      abort(transaction);
      throw transaction.error ?? error;
    }
  }

  function leave(): void {
    away ??= new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
      () => (away = undefined),
    );
    for (const transaction of live) if (abort(transaction)) cutShort.add(transaction);
    disconnect();
  }

  page?.defaultView?.addEventListener('pagehide', leave, { signal });
  await transact(async () => undefined).catch((error: unknown) => {
    watching.abort();
    throw error;
  });
  const refresh = (): unknown => page?.hidden || onChange();
  const channel =
    typeof BroadcastChannel === 'function' ? new BroadcastChannel(databaseName) : undefined;
  channel?.addEventListener('message', refresh);
  page?.addEventListener('visibilitychange', refresh, { signal });

  askToKeepStorage();

  return {
    notice: isStorageTemporary() ? 'storage-temporary' : undefined,
    transact,
    announce: () => channel?.postMessage('changed'),
    close() {
      channel?.close();
      watching.abort();
      disconnect();
    },
  };
}

/** False if it has already ended by itself. */
function abort(transaction: IDBTransaction): boolean {
  try {
    transaction.abort();
    return true;
  } catch {
    return false;
  }
}

function accessTo(store: IDBObjectStore): StorageTransaction {
  return {
    get: (key) => settled(store.get(key)),
    put: (key, value) => settled(store.put(value, key)),
    delete: (key) => settled(store.delete(key)),
    async list(prefix, { before = `${prefix}\uffff`, limit = Infinity } = {}) {
      const entries: [string, unknown][] = [];
      const request = store.openCursor(IDBKeyRange.bound(prefix, before, false, true), 'prev');
      for (;;) {
        const cursor = await settled(request);
        if (!cursor || entries.push([cursor.key as string, cursor.value]) >= limit) return entries;
        cursor.continue();
      }
    },
  };
}
