import type { Rules } from '../rules/types.ts';

/** The file beside the lobby that tells our pages which dealer to use. */
export const SITE_SETTINGS_FILE = 'settings.json';

export type SiteSettings = { dealer: 'local'; rules: Rules } | { dealer: 'remote' };
