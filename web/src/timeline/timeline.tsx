import { type Moment, TIC_TAC_TOE, type Verdict } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { askNow } from '../ask.ts';
import { Board } from '../board/board.tsx';
import { Stone } from '../board/stone.tsx';
import { isUntouched, type Link, newGame } from '../link.ts';
import { signed } from '../sentence.ts';
import { nameOf } from '../sides.ts';
import { bringBack, go, replaceGame, type State } from '../store.ts';
import { Button, Card, capitalized, Heading, Stepper, Switch } from '../ui/controls.tsx';
import { useAnswer } from '../use_answer.ts';
import './timeline.css';

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const drawRating = ({ rating = 0 }: Verdict) => <span class="rating">{signed(rating)}</span>;

function withRatingInWords(verdict: Verdict): Verdict {
  return { ...verdict, words: `${signed(verdict.rating ?? 0)}, ${verdict.words}` };
}

interface MomentProps {
  moment: Moment;
  chosen: boolean;
  verdicts: boolean;
  onMove: (move: string) => void;
}

function MomentCard({ moment, chosen, verdicts, onMove }: MomentProps) {
  const { side, stones, board, played, choices, outcome, changes_outcome } = moment;
  return (
    <li class="moment" data-turning={changes_outcome || undefined}>
      <h2>
        <span class="quiet">{stones}</span>
        <Stone side={side} />
        <span class="unseen"> {nameOf(side)} </span>
        {played.move}
        <span class={`author ${chosen ? 'chosen' : ''}`}>{chosen ? 'chosen' : 'engine'}</span>
      </h2>
      <Board
        board={board}
        label={`Move ${stones}`}
        turn={side}
        last={played.move}
        verdicts={verdicts ? choices.map(withRatingInWords) : undefined}
        drawVerdict={drawRating}
        moveAt={({ stone, name }) => (stone ? undefined : name)}
        onMove={onMove}
      />
      <p>
        <span class="score" data-value={played.value}>
          <span class="unseen">Score </span>
          {signed(played.rating ?? 0)}
        </span>{' '}
        {changes_outcome ? (
          <strong>Now {outcome === 'draw' ? 'a draw' : outcome}</strong>
        ) : (
          capitalized(outcome)
        )}
      </p>
    </li>
  );
}

/** The line of play. On a phone it stays in sight, since a change reaches boards that do not. */
function Summary({
  link,
  replaced,
  moments,
  dropped,
}: State & { moments: Moment[]; dropped: string[] }) {
  const line = moments.map(({ played }) => played.move).join(' ');
  return (
    <section class="card line-of-play" aria-label="This game">
      <p role="status">
        <strong>{capitalized(moments.at(-1)?.outcome ?? 'the game is over')}</strong>{' '}
        <span class="quiet">{line}</span>
        {dropped.length > 0 && <span> No longer possible: {dropped.join(', ')}.</span>}
      </p>
      <div class="row toolbar">
        <Stepper icon="undo" unavailable={replaced.length === 0} onClick={bringBack}>
          Undo
        </Stepper>
        <Switch on={link.verdicts} onChange={(verdicts) => go({ verdicts }, 'replace')}>
          All scores
        </Switch>
        <Button
          unavailable={isUntouched(link.record)}
          onClick={() => replaceGame(newGame(TIC_TAC_TOE))}
        >
          Start over
        </Button>
      </div>
    </section>
  );
}

function Guide() {
  return (
    <Card title="Reading the scores">
      <p>
        A score is for the side that moved: +10 wins at once, and each further move before the win
        costs a point. A loss is the negative, and a draw is 0.
      </p>
      <p>
        Perfect play never changes the outcome. Only a mistake does, and its board is{' '}
        <span class="turning">outlined</span>.
      </p>
    </Card>
  );
}

/** The game with `move` at `index`, and the later `choices` that are no longer possible in it. */
function withMove(link: Link, line: string[], choices: string[], index: number, move: string) {
  const before = { ...link.record, moves: line.slice(0, index), undone: 0 };
  const wanted = choices.map((choice, ply) => (ply === index ? move : choice));
  const moments = askNow({ ask: 'timeline', record: before, wanted: wanted.slice(index) });
  const played = moments.map((moment) => moment.played.move);
  const lastChosen = played.map((name, ply) => name === wanted[ply]).lastIndexOf(true);
  const moves = played.slice(0, lastChosen + 1);
  const firstNumber = moments[0]?.stones ?? 1;
  return {
    change: {
      record: { ...before, moves },
      engine: moves.flatMap((name, ply) => (name === wanted[ply] ? [] : [ply + 1])),
      loaded: 0,
    },
    dropped: wanted.flatMap((name, ply) =>
      name && name !== played[ply] ? [`${name} as move ${firstNumber + ply}`] : [],
    ),
  };
}

function Boards(state: State) {
  const { link, game } = state;
  const moments = useAnswer({ ask: 'timeline', record: link.record, wanted: [] }).answer ?? [];
  const line = moments.map(({ played }) => played.move);
  const choices = line.map((move, ply) =>
    ply < game.ply && !link.engine.includes(ply + 1) ? move : '',
  );
  const [loss, setLoss] = useState<{ moves: string; dropped: string[] }>();

  function choose(index: number, move: string) {
    const { change, dropped } = withMove(link, line, choices, index, move);
    setLoss({ moves: change.record.moves.join(), dropped });
    replaceGame(change);
  }

  function slot(stones: number, all: Moment[]) {
    const index = all.findIndex((moment) => moment.stones === stones);
    const moment = all[index];
    if (!moment) {
      const isGiven = stones <= game.board.rows.flat().filter((cell) => cell.stone).length;
      return (
        <li key={stones} class="moment vacant">
          {isGiven ? 'Set up' : 'Game over'}
        </li>
      );
    }
    return (
      <MomentCard
        key={stones}
        moment={moment}
        chosen={choices[index] !== ''}
        verdicts={link.verdicts}
        onMove={(move) => choose(index, move)}
      />
    );
  }

  return (
    <>
      <ol class="timeline">{SLOTS.map((stones) => slot(stones, moments))}</ol>
      <Summary
        {...state}
        moments={moments}
        dropped={loss?.moves === link.record.moves.join() ? loss.dropped : []}
      />
      <Guide />
    </>
  );
}

export function Timeline(state: State) {
  return (
    <div class="columns timeline-view">
      <Heading title="One game, move by move">
        Press a free cell on any board to change that move. Your later choices stay, and perfect
        play fills in the rest.
      </Heading>
      {state.game.game === TIC_TAC_TOE ? (
        <Boards {...state} />
      ) : (
        <Card title="The timeline is for tic-tac-toe">
          <p>The game on the board has another size. Undo will bring it back.</p>
          <Button kind="primary" onClick={() => replaceGame(newGame(TIC_TAC_TOE))}>
            Start tic-tac-toe
          </Button>
        </Card>
      )}
    </div>
  );
}
