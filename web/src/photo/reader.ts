import wasmAddress from 'oxo-wasm/reader.wasm?url';
import { download } from '../download.ts';
import type { Job, Place, Sighting } from './protocol.ts';
import ReaderWorker from './reader_worker.ts?worker';

let module: WebAssembly.Module | undefined;

/** Each reading has a worker of its own, whose memory goes with it. */
export async function read(pixels: ImageData, place?: Place): Promise<Sighting> {
  module ??= await WebAssembly.compile(await download(wasmAddress));
  const job: Job = { module, pixels, place };
  const worker = new ReaderWorker();
  return new Promise<Sighting>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`the reader failed: ${event.message || 'check the connection'}`));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
