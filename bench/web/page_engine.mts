import type { Answer, Job, Question, Report } from 'oxo-engine/internal';
import type { Page } from '../../web/tests/fixtures.ts';

export const recordOf = (game: string, start: string) => ({
  record: { game, start, moves: [], undone: 0 },
});

/** Puts questions to a new worker of the open page. */
export function askWebAssembly<Q extends Question>(page: Page, questions: Q[]) {
  return page.evaluate(async (all: Question[]) => {
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    const find = (part: string) => loaded.find((name) => name.includes(part)) ?? part;
    const module = await WebAssembly.compileStreaming(fetch(find('.wasm')));
    const worker = new Worker(find('worker-'));

    const answers = [];
    for (const question of all) {
      const answer = await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Report>) => {
          if ('answer' in data) resolve(data.answer);
          if ('error' in data || 'crash' in data) reject(new Error(JSON.stringify(data)));
        };
        worker.postMessage({ module, question } satisfies Job);
      });
      answers.push(answer);
    }
    worker.terminate();
    return answers;
  }, questions) as Promise<Answer<Q>[]>;
}
