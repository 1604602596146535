// Practice: the user keeps a game's value against the testing level, and meets each mistake again.

import type { ComponentChildren } from 'preact';
import { askNow } from '../ask.ts';
import { toBoard } from '../board/board.tsx';
import { useStrategy } from '../board/use_strategy.tsx';
import { newGame, type Practice } from '../link.ts';
import { GamePicker } from '../play/game_picker.tsx';
import { randomSeed } from '../random_seed.ts';
import { go } from '../store.ts';
import { Card, Notice } from '../ui/controls.tsx';
import { useAnswer, useArrival } from '../use_answer.ts';
import { forget, progressIn, recordDepth, remember } from './progress.ts';
import { PuzzleTable } from './puzzle_table.tsx';
import { useAttempts } from './use_attempts.ts';

const SOLVING_SECONDS = 10;

export function startPractice(game: string, moves: string[] = []) {
  const record = { ...newGame(game).record, moves };
  go({ practice: { record, seed: randomSeed(), missed: 0, isClean: moves.length === 0 } });
}

/** The oldest position that was missed, other than the `present` one, or else a new game. */
function bringBackMissed(game: string, present: string) {
  const moves = progressIn(game).missed.find((other) => other !== present);
  if (moves === undefined) return startPractice(game);
  try {
    startPractice(game, moves.split(',').filter(Boolean));
    remember(game, moves);
  } catch {
    forget(game, moves); // The storage is damaged.
    bringBackMissed(game, present);
  }
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function PracticeView({
  practice,
  children,
}: {
  practice: Practice;
  children: ComponentChildren;
}) {
  const { record, seed } = practice;
  const game = askNow({ ask: 'game', record });
  const name = game.game;
  const line = record.moves.join();
  const save = (part: Partial<Practice>) => go({ practice: { ...practice, ...part } }, 'replace');
  const after = (moves: string[]) => ({
    record: { ...record, moves: [...record.moves, ...moves] },
  });

  const start = useAnswer({
    ask: 'practice',
    record: newGame(name).record,
    seed,
    seconds: SOLVING_SECONDS,
  });
  const opening = game.ply === 0 && start.answer?.opening;
  useArrival(opening, () => opening && save(after([opening])));

  const attempts = useAttempts({
    record,
    game,
    goal: { seed },
    onRight(moves) {
      if (practice.missed !== game.ply + 1) forget(name, line);
      if (practice.isClean) recordDepth(name, Math.floor(game.ply / 2) + 1);
      save(after(moves));
    },
    onMiss() {
      remember(name, line);
      save({ missed: game.ply + 1, isClean: false });
    },
  });
  const { button, challenge } = useStrategy(record, attempts.reason);
  const restart = (action: () => void) => () => {
    attempts.clear();
    toBoard(action);
  };

  const { deepest, missed } = progressIn(name);
  const isReady = start.answer && !opening && !game.result;
  const isRepeat = missed.includes(line) && practice.missed !== game.ply + 1;
  const prompt = isRepeat
    ? 'You went wrong here before.'
    : isReady && 'A mistake is stopped, and you try again.';
  return (
    <div class="columns">
      <PuzzleTable
        game={challenge?.game ?? game}
        headline={
          game.ending ?? start.answer?.task ?? (start.error ? 'No practice' : 'Solving the game…')
        }
        next="Next position"
        drawing={challenge?.drawing ?? attempts.reason}
        onMove={isReady ? (challenge?.play ?? attempts.tryMove) : undefined}
        onNext={start.answer && restart(() => bringBackMissed(name, line))}
        onSolution={isReady ? attempts.showSolution : undefined}
        onStartOver={game.ply > 0 ? restart(() => startPractice(name)) : undefined}
      >
        {button}
        {start.error && <Notice>{start.error}</Notice>}
        <p role="status">{challenge?.text ?? attempts.comment ?? prompt}</p>
      </PuzzleTable>
      <div class="stack">
        {children}
        <GamePicker game={game} onChoose={startPractice} />
        <Card title="Progress">
          <p>{`Your best is ${counted(deepest, 'move')} without a mistake.`}</p>
          <p>{`${counted(missed.length, 'position')} to play again, with Next position.`}</p>
        </Card>
      </div>
    </div>
  );
}
