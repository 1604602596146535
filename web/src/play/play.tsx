import { Board } from '../board/board.tsx';
import { nameOf } from '../board/stone.tsx';
import { analysisOf } from '../engine/analysis.ts';
import type { Game } from '../engine/protocol.ts';
import { useAnswer } from '../engine/use_answer.ts';
import { newGame } from '../link.ts';
import { go, play, type State, turn } from '../store.ts';
import { Button, Switch } from '../ui/controls.tsx';
import { GamePicker } from './game_picker.tsx';
import { MoveList } from './move_list.tsx';
import './play.css';
import { PlayerPicker } from './player_picker.tsx';
import { PositionForm } from './position_form.tsx';
import { ReviewCard } from './review.tsx';
import { THINKING_SECONDS, useEnginePlayer } from './use_engine_player.ts';
import { useReview } from './use_review.ts';
import { AnalysisSummary, drawVerdict, Searching } from './verdicts.tsx';

function Status({ game, thinking, guessed }: { game: Game; thinking: boolean; guessed: boolean }) {
  const last = game.moves[game.ply - 1];
  return (
    <div class="status" role="status">
      <h1 class={game.result ?? game.turn}>
        {game.ending ?? `${nameOf(game.turn)} ${thinking ? 'is thinking' : 'to move'}`}
      </h1>
      <p>
        {last && `${nameOf(last.side)} played ${last.move}`}
        {guessed && ', an unproved guess'}
      </p>
    </div>
  );
}

function Toolbar({ link, game }: State) {
  return (
    <div class="row toolbar">
      <Button
        kind="icon-only"
        icon="undo"
        unavailable={game.ply === 0}
        onClick={() => turn('undo')}
      >
        Undo
      </Button>
      <Button
        kind="icon-only"
        icon="redo"
        unavailable={link.record.undone === 0}
        onClick={() => turn('redo')}
      >
        Redo
      </Button>
      <Switch on={link.verdicts} onChange={(verdicts) => go({ verdicts }, 'replace')}>
        Verdicts
      </Switch>
      <Button kind={game.result ? 'primary' : undefined} onClick={() => go(newGame(game.game))}>
        New game
      </Button>
    </div>
  );
}

function Resume({ link: { record }, game }: State) {
  const moves = record.moves.slice(0, game.ply);
  return (
    <div class="row resume">
      <span class="quiet">The engine waits while you look back.</span>
      <Button icon="run" onClick={() => go({ record: { ...record, moves, undone: 0 } })}>
        Play on from here
      </Button>
    </div>
  );
}

export function Play(state: State) {
  const { link, game } = state;
  const review = useReview(state);
  const analysing = link.verdicts && !game.result && !review.retrying;
  const analysis = useAnswer(analysing ? analysisOf(link.record) : undefined);
  const engine = useEnginePlayer(state);
  const mayMove = review.retrying || link.players[game.turn] === 'human';
  const shape = (game.board.rows[0]?.length ?? 1) / game.board.rows.length;

  return (
    <div class="columns">
      <div class="table" style={{ '--shape': shape }}>
        <Status game={game} {...engine} />
        <div class="board-frame">
          <Board
            board={game.board}
            label="Board"
            turn={game.turn}
            last={game.moves[game.ply - 1]?.move}
            verdicts={analysing ? (analysis.answer ?? analysis.progress)?.moves : review.marks}
            drawVerdict={drawVerdict}
            coordinates
            moveAt={({ move }) => (mayMove ? move : undefined)}
            onMove={(move) => (review.retrying ? review.attempt(move) : play(game, move, 'human'))}
          />
        </div>
        <Toolbar {...state} />
        {analysing && <AnalysisSummary analysis={analysis} />}
        <Searching doing="Thinking" progress={engine.progress} limit={THINKING_SECONDS} />
        {!mayMove && !engine.thinking && !game.result && <Resume {...state} />}
      </div>
      <div class="stack">
        {review.wanted && <ReviewCard {...state} review={review} />}
        <GamePicker game={game} />
        <PlayerPicker players={link.players} />
        {game.moves.length > 0 && <MoveList game={game} />}
        <PositionForm game={game} />
      </div>
    </div>
  );
}
