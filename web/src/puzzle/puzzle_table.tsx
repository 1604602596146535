import type { Game } from 'oxo-engine/internal';
import type { ComponentChildren } from 'preact';
import { Board } from '../board/board.tsx';
import type { Drawing } from '../board/drawing.tsx';
import { Headline, Table } from '../play/table.tsx';
import { Button } from '../ui/controls.tsx';

interface Props {
  game: Game;
  headline: string;
  drawing?: Drawing;
  /** The name of the button that goes on. */
  next?: string;
  /** What has no handler is unavailable. */
  onMove?: (move: string) => void;
  onNext?: () => void;
  onSolution?: () => void;
  onStartOver?: () => void;
  children: ComponentChildren;
}

/** A puzzle's board and buttons, which have the same places while the next one is looked for. */
export function PuzzleTable(props: Props) {
  const { game, headline, drawing, onMove, onNext, onSolution, onStartOver, children } = props;
  const played = game.moves.map(({ move }) => move);
  const button = (name: string, onClick?: () => void, kind?: 'primary') => (
    <Button kind={kind} unavailable={!onClick} onClick={() => onClick?.()}>
      {name}
    </Button>
  );
  return (
    <Table game={game}>
      <div class="status">
        <Headline>{headline}</Headline>
      </div>
      <div class="board-frame" data-board>
        <Board
          board={game.board}
          label="Board"
          turn={game.turn}
          last={played.at(-1)}
          drawing={drawing}
          played={played}
          coordinates
          moveAt={(cell) => onMove && cell.move}
          onMove={(move) => onMove?.(move)}
        />
      </div>
      <div class="row actions">
        {button(props.next ?? 'Next puzzle', onNext, game.result ? 'primary' : undefined)}
        {button('Show the solution', onSolution)}
        {button('Start over', onStartOver)}
      </div>
      <div class="comment">{children}</div>
    </Table>
  );
}
