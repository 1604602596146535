const TIMEOUT_MS = 60_000;

/** One of the site's own files. A failure names the file. */
export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (bytes) return new Uint8Array(bytes);
  throw new Error(`${address.split('/').at(-1)} could not be loaded; check the connection`);
}
