// The engine, behind a pool of workers: a question never waits for another's search.

import type { Answer, Job, Outcome, Progress, Question, Report } from './protocol.ts';

const MAX_IDLE_WORKERS = 3;

/** A worker did not start, or has crashed. The question may be asked again. */
export class WorkerFailure extends Error {}

export interface Asking {
  /** Once this is aborted, nothing more is heard of the question. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** An opening book that the engine has accepted. */
  book?: Uint8Array;
}

export class Pool {
  private readonly module: WebAssembly.Module;
  private readonly startWorker: () => Worker;
  // A stack, so that the next question goes to the worker with the freshest table.
  private readonly idle: Worker[] = [];
  private readonly turns = new Map<Question['ask'], Promise<unknown>>();

  /** `startWorker` runs worker.ts. */
  constructor(module: WebAssembly.Module, startWorker: () => Worker) {
    this.module = module;
    this.startWorker = startWorker;
  }

  ask<Q extends Question>(question: Q, asking: Asking = {}): Promise<Answer<Q>> {
    const running =
      question.seconds === undefined
        ? this.runInTurn(question, asking)
        : this.run(question, asking);
    return new Promise((resolve, reject) => {
      running.then((outcome) => {
        if (!outcome || asking.signal?.aborted) return;
        if ('answer' in outcome) resolve(outcome.answer as Answer<Q>);
        else if ('error' in outcome) reject(new Error(outcome.error));
        else reject(new WorkerFailure(`the engine has stopped: ${outcome.crash}`));
      });
    });
  }

  // Questions with no time limit are short, but come in bursts, as from a slider. Each kind waits
  // its turn, in which the dropped ones are skipped, and does not start a worker apiece.
  private runInTurn(question: Question, asking: Asking) {
    const before = this.turns.get(question.ask) ?? Promise.resolve();
    const done = before.then(() => this.run(question, asking));
    this.turns.set(question.ask, done);
    return done;
  }

  /** The worker's last word on a question, or nothing if the question was dropped. */
  private run(question: Question, { signal, onProgress, book }: Asking) {
    return new Promise<Outcome | undefined>((resolve) => {
      if (signal?.aborted) return resolve(undefined);
      const worker = this.idle.pop() ?? this.startWorker();
      const kill = (outcome?: Outcome) => {
        worker.terminate();
        resolve(outcome);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        kill({ crash: event.message || 'its worker did not start' });
      };
      worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
        if ('crash' in report) {
          kill(report);
        } else if (!('progress' in report)) {
          this.release(worker);
          resolve(report);
        } else if (signal?.aborted) {
          // A busy worker hears no message, so a dropped search can only be killed. One that ends
          // before its first report, a tenth of a second in, leaves its worker and its table alive.
          kill();
        } else {
          onProgress?.(report.progress);
        }
      };
      worker.postMessage({ module: this.module, question, book } satisfies Job);
    }).catch((error): Outcome => ({ crash: String(error) }));
  }

  private release(worker: Worker) {
    this.idle.push(worker);
    if (this.idle.length > MAX_IDLE_WORKERS) this.idle.shift()?.terminate();
  }
}
