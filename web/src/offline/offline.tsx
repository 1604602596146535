// The page as an app: kept for use without a network, and opened where it was left.

import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';

// The manifest's start_url. An installed page has no address bar to keep its game in.
const RESUME = '#resume';
const STORED = `oxo ${location.pathname}`;

export function firstHash(): string {
  if (location.hash !== RESUME) return location.hash;
  try {
    return localStorage.getItem(STORED) ?? '';
  } catch {
    return '';
  }
}

export function rememberHash(hash: string) {
  try {
    localStorage.setItem(STORED, hash);
  } catch {
    // Storage is turned off, and the address still holds the game.
  }
}

let announce: (release: ServiceWorker) => void;
const newRelease = new Promise<ServiceWorker>((resolve) => {
  announce = resolve;
});

/** Has the browser keep the whole site. That takes HTTPS or localhost; elsewhere nothing happens. */
export async function keepForOffline() {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const registration = await workers?.register('service_worker.js').catch(() => undefined);
  if (!workers || !registration) return;

  // The old release's files are gone once the new one takes over, so every tab must follow.
  let release = workers.controller;
  workers.addEventListener('controllerchange', () => {
    if (release) location.reload();
    release = workers.controller;
  });

  const check = () => registration.waiting && workers.controller && announce(registration.waiting);
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  watch();
  check();
}

export function NewRelease() {
  const [release, setRelease] = useState<ServiceWorker>();
  useEffect(() => {
    newRelease.then(setRelease);
  }, []);
  if (!release) return null;
  return (
    <div class="notice news">
      <p>A new release of oxo is ready. Your game is kept.</p>
      <Button onClick={() => release.postMessage('take over')}>Update</Button>
    </div>
  );
}
