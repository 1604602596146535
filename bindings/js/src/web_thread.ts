import type { Listener, Thread } from './pool.ts';

/** `worker` runs browser_worker.ts. */
export function webThread(worker: Worker, hear: Listener): Thread {
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ crash: event.message || 'its worker did not start' });
  };
  return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
}
