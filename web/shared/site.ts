import { browserDealer } from '../../src/dealers/local/shared.ts';
import type { Dealer } from '../../src/protocol/dealer.ts';
import { SITE_SETTINGS_FILE, type SiteSettings } from '../../src/protocol/site.ts';
import { saveNameFor } from './save-name.ts';

const RETRY_MS = 2000;

/** The dealer that whoever serves these pages asks for. `root` leads from this page to the lobby. */
export async function siteDealer(root: string): Promise<Dealer> {
  const url = new URL(root, location.href);
  const settings = await loadSettings(new URL(SITE_SETTINGS_FILE, url));
  if (settings.dealer !== 'local') throw new Error('remote');
  return browserDealer(settings.rules, saveNameFor(settings.rules.currency));
}

/** Guessing the dealer could start a second player, so this waits for as long as it takes. */
async function loadSettings(url: URL): Promise<SiteSettings> {
  for (;;) {
    try {
      const response = await fetch(url);
      if (response.ok) return (await response.json()) as SiteSettings;
    } catch {
      // The network is down. The page says that it is loading.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
