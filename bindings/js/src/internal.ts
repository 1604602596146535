// INTERNAL: what oxo's own page asks of the engine. It may change or go in any release.

export { type Offer, OxoError } from './error.ts';
export { type Instance, instantiate } from './instance.ts';
export { type Asking, Pool, WorkerFailure } from './pool.ts';
export * from './protocol.ts';
export type { ErrorCode, Explanation, Level, Notation, Reason, Side, Value } from './types.ts';
export { webThread } from './web_thread.ts';
