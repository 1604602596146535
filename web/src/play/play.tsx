import type { Cell } from 'oxo-engine/internal';
import type { ComponentChildren } from 'preact';
import { Board, toBoard } from '../board/board.tsx';
import { type Challenge, useStrategy } from '../board/use_strategy.tsx';
import { newGame } from '../link.ts';
import { nameOf } from '../sides.ts';
import { go, playOn, replaceGame, type State, turn } from '../store.ts';
import { BringBack } from '../ui/bring_back.tsx';
import { Button, Stepper, Switch } from '../ui/controls.tsx';
import { useAnswer } from '../use_answer.ts';
import { GamePicker } from './game_picker.tsx';
import { Lines, linesOf, lineText } from './lines.tsx';
import { MoveList } from './move_list.tsx';
import './play.css';
import { PlayerPicker } from './player_picker.tsx';
import { PositionForm } from './position_form.tsx';
import { feedback, ReviewCard, reasonOf, toReview } from './review.tsx';
import { SavedGames } from './saved_games.tsx';
import { Headline, Table } from './table.tsx';
import { pauseEngine, THINKING_SECONDS, useEnginePlayer } from './use_engine_player.ts';
import { type Reviewing, useReview } from './use_review.ts';
import {
  ANALYSIS_SECONDS,
  AnalysisSummary,
  drawVerdict,
  Searching,
  VerdictLegend,
  worthDrawing,
} from './verdicts.tsx';
import { reasonText, useExplanation, Why } from './why.tsx';

interface Props extends State {
  thinking: boolean;
  review: Reviewing;
}

function Status({ link, game, thinking, review, challenge }: Props & { challenge?: Challenge }) {
  const last = game.moves[game.ply - 1];
  const guess = link.guesses.includes(game.ply) ? ', an unproved guess' : '';
  const played = last && `${nameOf(last.side, game.board)} played ${last.move}${guess}`;
  const task =
    challenge?.text ??
    (review.lesson ? feedback(review.lesson) : review.awaitsLesson && 'Looking back…');
  return (
    <div class="status" role="status">
      <Headline>
        {challenge
          ? 'Against the strategy'
          : (game.ending ??
            `${nameOf(game.turn, game.board)} ${thinking ? 'is thinking' : 'to move'}`)}
      </Headline>
      <p>{task ? <strong>{task}</strong> : played}</p>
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

/**
 * A row that is always there: what the engine is doing, and the one button that sets it going, or
 * stops it when it plays itself. `children` take the place of its own words.
 */
function EngineRow(props: Props & { children: ComponentChildren }) {
  const { link, game, thinking, review, children } = props;
  const { players } = link;
  const waits = players[game.turn] !== 'human' && !thinking && !game.result;
  const playsItself = thinking && players.x !== 'human' && players.o !== 'human';
  const note = waits ? 'The engine waits.' : playsItself && 'The engine plays itself.';
  return (
    <div class="engine-row">
      {review.wanted && (game.result || review.lesson) ? (
        <Button onClick={toReview}>See the review</Button>
      ) : (
        children || <span class="quiet">{note}</span>
      )}
      {(waits || playsItself || review.lesson) && (
        <Button
          kind={waits ? 'primary' : undefined}
          icon={playsItself ? 'pause' : 'run'}
          onClick={
            playsItself ? pauseEngine : () => toBoard(() => playOn(review.lesson?.attempt?.move))
          }
        >
          {playsItself ? 'Pause' : 'Play on from here'}
        </Button>
      )}
    </div>
  );
}

export function Play(state: State) {
  const { link, game } = state;
  const review = useReview(state);
  const { lesson } = review;
  const analysing = link.verdicts && !game.result && !lesson && !review.awaitsLesson;
  const analysis = useAnswer(
    analysing ? { ask: 'analyze', record: link.record, seconds: ANALYSIS_SECONDS } : undefined,
  );
  const verdicts = (analysis.answer ?? analysis.progress)?.moves;
  const explaining = useExplanation(state, analysing);
  const reason = lesson ? reasonOf(lesson) : explaining.answer;
  const lines = linesOf(link.record, verdicts ?? [], analysis.answer?.line);
  const traced = lines.find(({ moves }) => moves[0] === explaining.traced);
  const { button, challenge } = useStrategy(link.record, reason);
  const drawing =
    challenge?.drawing ??
    reason ??
    (traced && { line: traced.moves, shown: traced.moves.length, cells: [], rows: [] });
  const { thinking, progress } = useEnginePlayer(state);
  const props = { ...state, thinking, review };

  // During a lesson the board shows the attempt, and the moves are still those before it.
  const shown = challenge?.game ?? lesson?.attempt?.game ?? game;
  const mayMove =
    challenge || lesson || (link.players[game.turn] === 'human' && !review.awaitsLesson);
  const moves = new Map(
    (challenge?.game ?? game).board.rows.flat().map(({ name, move }) => [name, move]),
  );
  const moveAt = ({ name }: Cell) => (mayMove ? moves.get(name) : undefined);

  function openReview() {
    review.request();
    toReview();
  }

  // In each column, what comes late or changes its height stands below the controls.
  return (
    <div class="columns">
      <Table game={game}>
        <Status {...props} challenge={challenge} />
        <div class="board-frame" data-board>
          <Board
            board={shown.board}
            label="Board"
            turn={(challenge?.game ?? game).turn}
            last={shown.moves[shown.ply - 1]?.move}
            verdicts={
              lesson?.revealed && !challenge
                ? lesson.mistake.marks
                : drawing
                  ? undefined
                  : worthDrawing(verdicts)
            }
            drawing={drawing}
            played={shown.moves.slice(0, shown.ply).map(({ move }) => move)}
            drawVerdict={drawVerdict}
            coordinates
            moveAt={moveAt}
            onMove={challenge?.play ?? (lesson ? review.tryMove : playOn)}
          />
        </div>
        <Toolbar {...state} />
        <EngineRow {...props}>
          {analysing ? (
            <AnalysisSummary analysis={analysis} />
          ) : (
            progress && <Searching doing="Thinking" progress={progress} limit={THINKING_SECONDS} />
          )}
        </EngineRow>
        {analysing && (
          <Lines key={game.position} lines={lines} drawn={traced} onDraw={explaining.trace} />
        )}
        {analysing && <Why moves={verdicts ?? []} explaining={explaining} />}
        <BringBack {...state} />
        {button}
        <p class="reason" aria-live="polite">
          {lesson ? reason?.reason : traced ? lineText(traced) : reasonText(explaining)}
        </p>
        {!game.can_be_won && (
          <p role="note">
            Nobody can get {game.game.split(',')[2]} in a row on this board, so every game is a
            draw.
          </p>
        )}
        {analysing && <VerdictLegend analysis={analysis} />}
      </Table>
      <div class="stack">
        <GamePicker game={game} />
        <PlayerPicker link={link} board={game.board} />
        <MoveList game={game} onReview={openReview} />
        <PositionForm game={game} view="play" />
        <SavedGames game={game} />
        {review.wanted && <ReviewCard {...state} review={review} />}
      </div>
    </div>
  );
}
