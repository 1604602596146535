// The engine, behind a pool of workers: a question waits only for those in its own queue.

import { OxoError } from './error.ts';
import type { Answer, Job, Knowledge, Outcome, Progress, Question, Report } from './protocol.ts';

const MAX_IDLE_WORKERS = 3;

// A busy worker receives no message, so an aborted search can only be killed. One that ends
// within this time leaves its worker and its table alive.
const KILL_AFTER_MS = 50;

/** A worker did not start, or has crashed. The question may be asked again. */
export class WorkerFailure extends OxoError {
  constructor(message: string) {
    super('failed', message);
  }
}

/** A worker of Node's or of a browser's. */
export interface Thread {
  post(job: Job): void;
  stop(): void;
}

export type Listener = (report: Report) => void;
export type StartThread = (hear: Listener) => Thread;

export interface Asking extends Knowledge {
  /** Rejects the question at once, with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Questions with the same queue take turns, in which the aborted ones are skipped. */
  queue?: string;
}

const CLOSED: Outcome = { error: 'the solver is closed; create another', code: 'closed' };

export class Pool {
  private readonly module: WebAssembly.Module;
  private readonly startThread: StartThread;
  // A stack, so that the next question goes to the worker with the freshest table.
  private readonly idle: Thread[] = [];
  private readonly busy = new Map<Thread, Listener>();
  private readonly queues = new Map<string, Promise<unknown>>();
  private isClosed = false;

  constructor(module: WebAssembly.Module, startThread: StartThread) {
    this.module = module;
    this.startThread = startThread;
  }

  ask<Q extends Question>(question: Q, asking: Asking = {}): Promise<Answer<Q>> {
    const { signal } = asking;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      this.runInTurn(question, asking).then((outcome) => {
        signal?.removeEventListener('abort', abort);
        if (!outcome) return;
        if ('answer' in outcome) resolve(outcome.answer as Answer<Q>);
        else if ('error' in outcome) reject(new OxoError(outcome.code, outcome.error));
        else reject(new WorkerFailure(`the engine has stopped: ${outcome.crash}`));
      });
    });
  }

  close() {
    this.isClosed = true;
    for (const hear of this.busy.values()) hear(CLOSED);
    for (const thread of this.idle.splice(0)) thread.stop();
  }

  private runInTurn(question: Question, asking: Asking) {
    if (asking.queue === undefined) return this.run(question, asking);
    const before = this.queues.get(asking.queue) ?? Promise.resolve();
    const done = before.then(() => this.run(question, asking));
    this.queues.set(asking.queue, done);
    return done;
  }

  /** The worker's final report on a question, or nothing if the question was aborted. */
  private run(question: Question, { signal, onProgress, book, weights }: Asking) {
    return new Promise<Outcome | undefined>((resolve) => {
      if (signal?.aborted) return resolve(undefined);
      if (this.isClosed) return resolve(CLOSED);
      const thread: Thread =
        this.idle.pop() ?? this.startThread((report) => this.busy.get(thread)?.(report));
      let timer: ReturnType<typeof setTimeout> | undefined;
      const kill = () => {
        timer = setTimeout(finish, KILL_AFTER_MS);
      };
      const finish = (outcome?: Outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', kill);
        this.busy.delete(thread);
        if (outcome && !('crash' in outcome)) this.release(thread);
        else thread.stop();
        resolve(outcome);
      };
      signal?.addEventListener('abort', kill);
      this.busy.set(thread, (report) => {
        if (!('progress' in report)) finish(report);
        else if (!signal?.aborted) onProgress?.(report.progress);
      });
      thread.post({ module: this.module, question, book, weights });
    }).catch((error): Outcome => ({ crash: String(error) }));
  }

  private release(thread: Thread) {
    this.idle.push(thread);
    if (this.idle.length > MAX_IDLE_WORKERS) this.idle.shift()?.stop();
  }
}
