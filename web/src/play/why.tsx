import type { Explanation, Verdict } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import type { State } from '../store.ts';
import { Button } from '../ui/controls.tsx';
import { type Asked, useAnswer } from '../use_answer.ts';
import { EXPLAINING_SECONDS } from './use_review.ts';

export interface Explaining extends Asked<Explanation> {
  move?: string;
  explain: (move?: string) => void;
  /** The first move of a line that is drawn in place of a reason. */
  traced?: string;
  trace: (move?: string) => void;
}

/** The reason or the line that the user picks. It goes with the position, or with the verdicts. */
export function useExplanation({ link, game }: State, isOffered: boolean): Explaining {
  const about = `${game.game} ${game.position}`;
  const [picked, setPicked] = useState<{ about: string; move?: string; traced?: string }>();
  if (picked && (picked.about !== about || !isOffered)) setPicked(undefined);
  const { move, traced } = (isOffered && picked?.about === about && picked) || {};
  const asked = useAnswer(
    move ? { ask: 'explain', record: link.record, move, seconds: EXPLAINING_SECONDS } : undefined,
  );
  return {
    ...asked,
    move,
    explain: (next) => setPicked({ about, move: next }),
    traced,
    trace: (next) => setPicked({ about, traced: next }),
  };
}

/** `moves` are best first. */
export function Why({ moves, explaining }: { moves: Verdict[]; explaining: Explaining }) {
  const { move, explain } = explaining;
  return (
    <div class="row why">
      <Button unavailable={!moves[0]} onClick={() => explain(move ? undefined : moves[0]?.move)}>
        {move ? 'Hide the reason' : 'Why?'}
      </Button>
      {move && (
        <select
          aria-label="The move to explain"
          value={move}
          onChange={(event) => explain(event.currentTarget.value)}
        >
          {moves.map((verdict) => (
            <option key={verdict.move} value={verdict.move}>
              {verdict.move}: {verdict.words}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export const reasonText = ({ move, answer, error }: Explaining) =>
  move && (answer?.reason ?? error ?? 'Looking for the reason…');
