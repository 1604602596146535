import type { Job } from './protocol.ts';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  pixels(width: number, height: number): number;
  find(): number;
  follow(): number;
  read_within(...sizeGravityAndCorners: number[]): number;
}

let reader: Exports | undefined;

function start(module: WebAssembly.Module): Exports {
  // The C library imports these to report an abort. The reader itself does no I/O.
  const refuse = () => 58;
  const system = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };
  const exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system })
    .exports as unknown as Exports;
  exports._initialize();
  return exports;
}

function run(reader: Exports, { place, follows }: Job): number {
  if (follows) return reader.follow();
  if (!place) return reader.find();
  const { columns, rows, gravity, corners } = place;
  return reader.read_within(columns, rows, Number(gravity), ...corners.flat());
}

self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  reader ??= start(job.module);
  const address = reader.pixels(job.pixels.width, job.pixels.height);
  new Uint8Array(reader.memory.buffer).set(job.pixels.data, address);
  const answer = run(reader, job);
  const bytes = new Uint8Array(reader.memory.buffer, answer);
  postMessage(JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)))));
};
