import type { Job } from './protocol.ts';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  pixels(width: number, height: number): number;
  find(): number;
  read_within(...sizeGravityAndCorners: number[]): number;
}

self.onmessage = ({ data: { module, pixels, place } }: MessageEvent<Job>) => {
  // The C library imports these to report an abort. The reader itself does no I/O.
  const refuse = () => 58;
  const system = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };
  const reader = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system })
    .exports as unknown as Exports;
  reader._initialize();
  const address = reader.pixels(pixels.width, pixels.height);
  new Uint8Array(reader.memory.buffer).set(pixels.data, address);
  const answer = place
    ? reader.read_within(place.columns, place.rows, Number(place.gravity), ...place.corners.flat())
    : reader.find();
  const bytes = new Uint8Array(reader.memory.buffer, answer);
  postMessage(JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)))));
};
