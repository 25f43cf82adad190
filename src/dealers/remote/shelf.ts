/** What a dealer keeps between visits, for one server. Where storage fails, it keeps nothing. */
export class Shelf {
  readonly #prefix: string;

  constructor(url: string) {
    this.#prefix = `bonusround:${url}:`;
  }

  get<T>(name: string): T | undefined {
    try {
      return JSON.parse(storage()?.getItem(this.#prefix + name) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** With no value, removes it. Says whether the browser allowed it. */
  set(name: string, value?: unknown): boolean {
    try {
      if (value === undefined) storage()?.removeItem(this.#prefix + name);
      else storage()?.setItem(this.#prefix + name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

/** New versions of Node have one too, which warns when touched. */
function storage(): Storage | undefined {
  return 'document' in globalThis ? localStorage : undefined;
}
