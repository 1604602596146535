// Keeps one whole release of the site. A new one is used only once every file of it has arrived
// with the right hash, and then only when the old one's tabs are closed or the user says so.

import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** From the build. */
declare const FILES: PrecacheEntry[];

// The types of a service worker cannot be loaded beside those of a page.
const worker = self as unknown as { skipWaiting(): void; clients: { claim(): void } };

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
addEventListener('activate', () => worker.clients.claim());
addEventListener('message', () => worker.skipWaiting());
