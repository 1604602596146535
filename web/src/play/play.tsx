import type { Cell } from 'oxo-engine/internal';
import { Board, toBoard } from '../board/board.tsx';
import { nameOf } from '../board/stone.tsx';
import { newGame } from '../link.ts';
import { go, playOn, replaceGame, type State, turn } from '../store.ts';
import { BringBack } from '../ui/bring_back.tsx';
import { Button, Stepper, Switch } from '../ui/controls.tsx';
import { useRevealed } from '../ui/reveal.ts';
import { useAnswer } from '../use_answer.ts';
import { GamePicker } from './game_picker.tsx';
import { Lines, linesOf } from './lines.tsx';
import { MoveList } from './move_list.tsx';
import { PlayerPicker } from './player_picker.tsx';
import { PositionForm } from './position_form.tsx';
import { feedback, ReviewCard, reasonOf } from './review.tsx';
import { SavedGames } from './saved_games.tsx';
import { Table } from './table.tsx';
import { pauseEngine, THINKING_SECONDS, useEnginePlayer } from './use_engine_player.ts';
import { type Reviewing, useReview } from './use_review.ts';
import {
  ANALYSIS_SECONDS,
  AnalysisSummary,
  drawVerdict,
  Searching,
  worthDrawing,
} from './verdicts.tsx';
import { useExplanation, Why } from './why.tsx';

interface Props extends State {
  thinking: boolean;
  review: Reviewing;
}

function Status({ link, game, thinking, review }: Props) {
  const last = game.moves[game.ply - 1];
  const guess = link.guesses.includes(game.ply) ? ', an unproved guess' : '';
  const played = last && `${nameOf(last.side)} played ${last.move}${guess}`;
  return (
    <div class="status" role="status">
      <h1 class={game.result ?? game.turn}>
        {game.ending ?? `${nameOf(game.turn)} ${thinking ? 'is thinking' : 'to move'}`}
      </h1>
      <p>{review.lesson ? <strong>{feedback(review.lesson)}</strong> : played}</p>
    </div>
  );
}

function Toolbar({ link, game }: State) {
  return (
    <div class="row toolbar">
      <Stepper icon="undo" unavailable={game.ply === 0} onClick={() => turn('undo')}>
        Undo
      </Stepper>
      <Stepper icon="redo" unavailable={link.record.undone === 0} onClick={() => turn('redo')}>
        Redo
      </Stepper>
      <Switch on={link.verdicts} onChange={(verdicts) => go({ verdicts }, 'replace')}>
        Verdicts
      </Switch>
      <Button
        kind={game.result ? 'primary' : undefined}
        onClick={() => replaceGame({ ...newGame(game.game), waiting: false })}
      >
        New game
      </Button>
    </div>
  );
}

/** The one button that sets the engine going, or stops it when it plays itself. */
function PlayOn({ link: { players }, game, thinking, review }: Props) {
  const waits = players[game.turn] !== 'human' && !thinking && !game.result;
  const playsItself = thinking && players.x !== 'human' && players.o !== 'human';
  if (!waits && !playsItself && !review.lesson) return null;
  const note = waits ? 'The engine waits.' : 'The engine plays itself.';
  return (
    <div class="row resume">
      <span class="quiet">{review.lesson ? 'Only a try.' : note}</span>
      <Button
        kind={waits ? 'primary' : undefined}
        icon={playsItself ? 'pause' : 'run'}
        onClick={
          playsItself ? pauseEngine : () => toBoard(() => playOn(review.lesson?.attempt?.move))
        }
      >
        {playsItself ? 'Pause' : 'Play on from here'}
      </Button>
    </div>
  );
}

export function Play(state: State) {
  const { link, game } = state;
  const review = useReview(state);
  const { lesson } = review;
  const analysing = link.verdicts && !game.result && !lesson;
  const analysis = useAnswer(
    analysing ? { ask: 'analyze', record: link.record, seconds: ANALYSIS_SECONDS } : undefined,
  );
  const verdicts = (analysis.answer ?? analysis.progress)?.moves;
  const explaining = useExplanation(state, analysing);
  const reason = lesson ? reasonOf(lesson) : explaining.answer;
  const lines = linesOf(verdicts ?? [], analysis.answer?.line);
  const traced = lines.find(({ moves }) => moves[0] === explaining.traced);
  const drawing =
    reason ?? (traced && { line: traced.moves, shown: traced.moves.length, cells: [], rows: [] });
  const { thinking, progress } = useEnginePlayer(state);
  const props = { ...state, thinking, review };

  // During a lesson the board shows the attempt, and the moves are still those before it.
  const shown = lesson?.attempt?.game ?? game;
  const mayMove = lesson || link.players[game.turn] === 'human';
  const moves = new Map(game.board.rows.flat().map(({ name, move }) => [name, move]));
  const moveAt = ({ name }: Cell) => (mayMove ? moves.get(name) : undefined);

  // The page stays still for the engine's replies, and under a finger that drags the chart.
  const isReply =
    !lesson && link.record.undone === 0 && !link.waiting && link.engine.includes(game.ply);
  const table = useRevealed<HTMLDivElement>(
    [game.game, shown.position, link.waiting, lesson?.mistake.ply, drawing?.line[0]].join(),
    !isReply && !document.activeElement?.matches('.chart input'),
  );

  return (
    <div class="columns">
      <Table game={game} at={table}>
        <Status {...props} />
        <div class="board-frame">
          <Board
            board={shown.board}
            label="Board"
            turn={game.turn}
            last={shown.moves[shown.ply - 1]?.move}
            verdicts={
              lesson?.revealed ? lesson.mistake.marks : drawing ? undefined : worthDrawing(verdicts)
            }
            drawing={drawing}
            played={shown.moves.slice(0, shown.ply).map(({ move }) => move)}
            drawVerdict={drawVerdict}
            coordinates
            moveAt={moveAt}
            onMove={lesson ? review.tryMove : playOn}
          />
        </div>
        <Toolbar {...state} />
        <PlayOn {...props} />
        {lesson && <p aria-live="polite">{reason?.reason}</p>}
        {!game.can_be_won && (
          <p role="note">
            Nobody can get {game.game.split(',')[2]} in a row on this board, so every game is a
            draw.
          </p>
        )}
        {analysing && <AnalysisSummary analysis={analysis} />}
        <Lines lines={lines} drawn={traced} onDraw={explaining.trace} />
        {analysing && verdicts?.[0] && <Why moves={verdicts} explaining={explaining} />}
        <Searching doing="Thinking" progress={progress} limit={THINKING_SECONDS} />
        <BringBack {...state} />
      </Table>
      <div class="stack">
        {review.wanted && <ReviewCard {...state} review={review} />}
        <GamePicker game={game} />
        <PlayerPicker players={link.players} />
        {game.moves.length > 0 && (
          <MoveList game={game} onReview={review.wanted ? undefined : review.request} />
        )}
        <PositionForm game={game} />
        <SavedGames game={game} />
      </div>
    </div>
  );
}
