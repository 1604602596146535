import type { Game } from 'oxo-engine/internal';
import type { ComponentChildren, Ref } from 'preact';
import './play.css';

/** The column that holds a board, which is as large as leaves room for the rest on the screen. */
export function Table(props: {
  game: Game;
  at?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}) {
  const { rows } = props.game.board;
  return (
    <div class="table" ref={props.at} style={{ '--shape': (rows[0]?.length ?? 1) / rows.length }}>
      {props.children}
    </div>
  );
}
