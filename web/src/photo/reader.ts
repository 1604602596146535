import wasmAddress from 'oxo-wasm/reader.wasm?url';
import { download } from '../download.ts';
import type { Followed, Job, Place, Sighting } from './protocol.ts';
import ReaderWorker from './reader_worker.ts?worker';

let module: WebAssembly.Module | undefined;

/** A worker, which takes one job at a time. Its memory goes when it is closed. */
async function openReader<Answer>() {
  module ??= await WebAssembly.compile(await download(wasmAddress));
  const compiled = module;
  const worker = new ReaderWorker();
  const ask = (job: Omit<Job, 'module'>) =>
    new Promise<Answer>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`the reader failed: ${event.message || 'check the connection'}`));
      };
      worker.postMessage({ ...job, module: compiled });
    });
  return { ask, close: () => worker.terminate() };
}

export async function read(pixels: ImageData, place?: Place): Promise<Sighting> {
  const { ask, close } = await openReader<Sighting>();
  return ask({ pixels, place }).finally(close);
}

/** Follows one game, until `frame` gives no more. */
export async function follow(
  frame: () => Promise<ImageData | undefined>,
  onFrame: (pixels: ImageData, followed: Followed) => void,
) {
  const { ask, close } = await openReader<Followed>();
  try {
    for (let pixels = await frame(); pixels; pixels = await frame()) {
      onFrame(pixels, await ask({ pixels, follows: true }));
    }
  } finally {
    close();
  }
}
