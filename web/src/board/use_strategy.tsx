// Playing against a reason's strategy, to watch it hold. It leaves the user's game alone.

import type { Game, GameRecord, Reason } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { askNow } from '../ask.ts';
import { nameOf } from '../sides.ts';
import { Button } from '../ui/controls.tsx';
import { toBoard } from './board.tsx';
import type { Drawing } from './drawing.tsx';

export interface Challenge {
  game: Game;
  drawing: Drawing;
  text: string;
  play: (move: string) => void;
}

function textOf({ ending, board, turn, moves }: Game, hasMoved: boolean): string {
  if (ending) return `${ending}. The strategy held.`;
  const task = `Try any move for ${nameOf(turn, board)}.`;
  return hasMoved ? `The answer is ${moves.at(-1)?.move}. ${task}` : task;
}

/** `reason` is about the position that `record` shows. */
export function useStrategy(record: GameRecord, reason?: Reason) {
  const standing = record.moves.slice(0, record.moves.length - record.undone);
  const about = JSON.stringify([record.game, record.start, standing, reason?.line]);
  const [kept, keep] = useState<{ about: string; moves: string[] }>();
  if (kept && kept.about !== about) keep(undefined);
  if (!reason?.pairs) return {};

  const { pairs, line } = reason;
  const moves = kept?.about === about ? kept.moves : undefined;
  const toggle = () => toBoard(() => keep(moves ? undefined : { about, moves: [] }));
  const button = (
    <div class="row">
      <Button onClick={toggle}>{moves ? 'Back to the reason' : 'Play against it'}</Button>
    </div>
  );
  if (!moves) return { button };

  const after = (more: string[]) => ({
    ...record,
    moves: [...standing, ...line, ...more],
    undone: 0,
  });
  const game = askNow({ ask: 'game', record: after(moves) });
  const play = (move: string) => {
    const played = [...moves, move];
    if (!askNow({ ask: 'game', record: after(played) }).result) {
      played.push(askNow({ ask: 'follow', record: after(played), pairs }).move);
    }
    keep({ about, moves: played });
  };
  const challenge: Challenge = {
    game,
    drawing: { ...reason, shown: 0, move: undefined },
    text: textOf(game, moves.length > 0),
    play,
  };
  return { button, challenge };
}
