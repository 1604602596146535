import type { Progress } from 'oxo-engine/internal';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { randomSeed } from '../random_seed.ts';
import { go, playEnginesMove, type State } from '../store.ts';
import { useAnswer } from '../use_answer.ts';

export const THINKING_SECONDS = 3;

// A reply that came at once would be hard to tell from one's own move.
const PAUSE_MS = 400;

interface EnginePlayer {
  thinking: boolean;
  progress?: Progress;
}

export const pauseEngine = () => go({ waiting: true }, 'replace');

/** Makes the engine's moves. It also waits while moves are undone, so as not to wipe them out. */
export function useEnginePlayer({ link, game }: State): EnginePlayer {
  const level = link.players[game.turn];
  const thinking = level !== 'human' && !game.result && link.record.undone === 0 && !link.waiting;
  const position = thinking && game.position;
  const { seed, began } = useMemo(
    () => ({ seed: randomSeed(), began: performance.now(), position }),
    [position],
  );
  const { answer, progress, error } = useAnswer(
    thinking
      ? { ask: 'move', record: link.record, level, seed, seconds: THINKING_SECONDS }
      : undefined,
  );

  // As a layout effect, the timer is cancelled with the very change that outdates its move. After
  // a failure the engine waits, and so can be asked again.
  useLayoutEffect(() => {
    if (!answer && !error) return;
    const act = () =>
      answer ? playEnginesMove(answer.move, level === 'perfect' && !answer.proved) : pauseEngine();
    const timer = setTimeout(act, began + PAUSE_MS - performance.now());
    return () => clearTimeout(timer);
  }, [answer, error, level, began]);

  return { thinking, progress };
}
