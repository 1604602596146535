import {
  type Answer,
  type Progress,
  type RecordQuestion,
  WorkerFailure,
} from 'oxo-engine/internal';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ask, askNow, isQuick, workerEvents } from './ask.ts';
import { sentence } from './sentence.ts';

export interface Asked<A> {
  answer?: A;
  progress?: Progress;
  error?: string;
  /** The answer or, until it comes, the one to the question before. */
  latest?: A;
}

const MOST_KEPT_REVIEWS = 20;

// A review takes long, and its game may be brought back.
const reviews = new Map<string, unknown>();

function keepReview(key: string, review: unknown) {
  reviews.set(key, review);
  for (const old of [...reviews.keys()].slice(0, -MOST_KEPT_REVIEWS)) reviews.delete(old);
}

/** The answer to `question`. When the question changes, the old one's search is dropped. */
export function useAnswer<Q extends RecordQuestion>(question: Q | undefined): Asked<Answer<Q>> {
  const key = question && JSON.stringify(question);
  const quick = question !== undefined && isQuick(question);
  const [heard, setHeard] = useState<Asked<Answer<Q>> & { key?: string }>({});
  const atOnce = useMemo(
    () => key && (quick ? askNow<Q>(JSON.parse(key)) : (reviews.get(key) as Answer<Q> | undefined)),
    [key, quick],
  );

  // A plain effect would wait for the next frame.
  useLayoutEffect(() => {
    if (key === undefined || atOnce) return;
    const dropped = new AbortController();
    const { signal } = dropped;
    const asked: Q = JSON.parse(key);
    const search = () => {
      setHeard((before) => (before.error ? {} : before));
      ask(asked, {
        signal,
        onProgress: (progress) => setHeard(({ latest }) => ({ key, progress, latest })),
      }).then(
        (answer) => {
          if (asked.ask === 'review') keepReview(key, answer);
          setHeard({ key, answer, latest: answer });
        },
        (error) => {
          if (signal.aborted) return;
          setHeard({ key, error: sentence(error) });
          if (error instanceof WorkerFailure) {
            workerEvents.addEventListener('recovered', search, { once: true, signal });
          }
        },
      );
    };
    search();
    return () => dropped.abort();
  }, [key, atOnce]);

  if (atOnce) return { answer: atOnce, latest: atOnce };
  return heard.key === key ? heard : { latest: heard.latest };
}

/** Calls `act` once `news` is set, before that is shown. It may change the store, which an effect itself may not. */
export function useArrival(news: unknown, act: () => void) {
  useLayoutEffect(() => {
    if (news) queueMicrotask(act);
  }, [news]);
}
