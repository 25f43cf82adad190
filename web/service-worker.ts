import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** Every file of the static site, filled in when it is built. */
declare const SITE_FILES: PrecacheEntry[];

// Hosts such as itch.io add a query to the page's address.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// The first version takes charge at once. With no `skipWaiting`, a later one waits until every page
// of the old one has closed, so it never cuts into a round.
clientsClaim();
