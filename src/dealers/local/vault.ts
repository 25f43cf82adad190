export interface Range {
  /** Only keys below this one. */
  readonly before?: string;
  readonly limit?: number;
}

export interface VaultTransaction {
  get(key: string): Promise<unknown>;
  put(key: string, value: unknown): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** The entries whose keys start with a prefix, highest key first. */
  list(prefix: string, range?: Range): Promise<[string, unknown][]>;
}

/** A key-value store whose transactions run one at a time, in every tab, and all or nothing. */
export interface Vault {
  /** `work` may await only the transaction's own promises, or IndexedDB commits early. */
  transact<T>(work: (transaction: VaultTransaction) => Promise<T>): Promise<T>;
  /** Tells other tabs that something was stored. */
  announce(): void;
  close(): void;
}

/** Opens a vault, which calls `onChange` when another tab may have stored something. */
export type OpenVault = (onChange: () => void) => Promise<Vault>;
