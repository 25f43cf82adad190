export interface Tabs {
  /** Tells the other tabs that the player has changed. */
  announce(): void;
  close(): void;
}

/** Calls `changed` when the player may have moved on elsewhere, and `online` when the network is back. */
export function watchTabs(url: string, changed: () => void, online: () => void): Tabs | undefined {
  if (!('document' in globalThis)) return undefined;
  const watching = new AbortController();
  const { signal } = watching;
  let channel: BroadcastChannel | undefined;
  try {
    channel = new BroadcastChannel(`bonusround:${url}`);
    channel.onmessage = changed;
  } catch {
    // Where storage is blocked this may be too. Coming back to the tab still refreshes it.
  }
  document.addEventListener('visibilitychange', () => document.hidden || changed(), { signal });
  addEventListener('online', online, { signal });
  return {
    announce: () => channel?.postMessage(null),
    close() {
      watching.abort();
      channel?.close();
      channel = undefined;
    },
  };
}
