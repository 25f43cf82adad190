export interface Range {
  /** Only keys below this one. */
  readonly before?: string;
  readonly limit?: number;
}

export interface StorageTransaction {
  get(key: string): Promise<unknown>;
  put(key: string, value: unknown): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** The entries whose keys start with a prefix, highest key first. */
  list(prefix: string, range?: Range): Promise<[string, unknown][]>;
}

/** A key-value store whose transactions run one at a time, in every tab, and all or nothing. */
export interface SaveStorage {
  /** `work` may await only the transaction's own promises, or IndexedDB commits early. */
  transact<T>(work: (transaction: StorageTransaction) => Promise<T>): Promise<T>;
  /** Why the browser will forget it, if it will. */
  readonly notice?: 'storage-blocked' | 'storage-temporary' | undefined;
  /** Tells other tabs that something was stored. */
  announce(): void;
  close(): void;
}

/** Opens a storage, which calls `onChange` when another tab may have stored something. */
export type OpenStorage = (onChange: () => void) => Promise<SaveStorage>;
