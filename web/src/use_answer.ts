import type { Answer, Progress, RecordQuestion } from 'oxo-engine/internal';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ask, askNow, isQuick } from './ask.ts';
import { sentence } from './sentence.ts';

export interface Asked<A> {
  answer?: A;
  progress?: Progress;
  error?: string;
  /** The answer or, until it comes, the one to the question before. */
  latest?: A;
}

/** The answer to `question`. When the question changes, the old one's search is dropped. */
export function useAnswer<Q extends RecordQuestion>(question: Q | undefined): Asked<Answer<Q>> {
  const key = question && JSON.stringify(question);
  const quick = question !== undefined && isQuick(question);
  const [heard, setHeard] = useState<Asked<Answer<Q>> & { key?: string }>({});
  const atOnce = useMemo(() => (key && quick ? askNow<Q>(JSON.parse(key)) : null), [key, quick]);

  // A plain effect would wait for the next frame.
  useLayoutEffect(() => {
    if (key === undefined || quick) return;
    const dropped = new AbortController();
    ask<Q>(JSON.parse(key), {
      signal: dropped.signal,
      onProgress: (progress) => setHeard(({ latest }) => ({ key, progress, latest })),
    }).then(
      (answer) => setHeard({ key, answer, latest: answer }),
      (error) => dropped.signal.aborted || setHeard({ key, error: sentence(error) }),
    );
    return () => dropped.abort();
  }, [key, quick]);

  if (atOnce) return { answer: atOnce, latest: atOnce };
  return heard.key === key ? heard : { latest: heard.latest };
}

/** Calls `act` once `news` is set. It may change the store, which an effect itself may not. */
export function useArrival(news: unknown, act: () => void) {
  useLayoutEffect(() => {
    const timer = news ? setTimeout(act) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
}
