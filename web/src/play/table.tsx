import type { Game } from 'oxo-engine/internal';
import type { ComponentChildren } from 'preact';

/** The column that holds a board, which is as large as leaves room for the rest on the screen. */
export function Table({ game, children }: { game: Game; children: ComponentChildren }) {
  const { rows } = game.board;
  return (
    <div class="table" style={{ '--shape': (rows[0]?.length ?? 1) / rows.length }}>
      {children}
    </div>
  );
}

/** The words above a board. An X or an O that begins them has its side's colour. */
export function Headline({ children }: { children: string }) {
  return <h1 class={/^[XO]\b/.exec(children)?.[0].toLowerCase()}>{children}</h1>;
}
