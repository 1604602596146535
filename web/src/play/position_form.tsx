import type { Game } from 'oxo-engine/internal';
import type { View } from '../link.ts';
import { openText } from '../open.ts';
import { Form } from '../ui/form.tsx';

export function PositionForm({ game, view }: { game: Game; view: View }) {
  function load(data: FormData) {
    const text = String(data.get('position'));
    if (!text.trim()) throw new Error('type or paste a position first');
    openText(new TextEncoder().encode(text), { game: game.game, view });
  }
  return (
    <details class="card">
      <summary>Type or paste a position</summary>
      <Form action="Load" about={game.game} onSubmit={load}>
        <label>
          A board with its rows from the top, a list of moves, a link or a saved game
          <textarea
            name="position"
            rows={3}
            required
            spellcheck={false}
            autocapitalize="off"
            placeholder={game.board.gravity ? '4 4 3 2' : 'b2 a1 c3'}
          />
        </label>
      </Form>
      <p class="quiet">
        The board now: <code>{game.position}</code>
      </p>
    </details>
  );
}
