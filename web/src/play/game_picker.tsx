import type { Game } from 'oxo-engine/internal';
import { useState } from 'preact/hooks';
import { toBoard } from '../board/board.tsx';
import { GAMES } from '../games.ts';
import { newGame } from '../link.ts';
import { replaceGame } from '../store.ts';
import { Card, Choice, OneOf } from '../ui/controls.tsx';
import { Form } from '../ui/form.tsx';

const OTHER = 'other';
const OPTIONS = [...GAMES, [OTHER, 'Other size']] as const;

const NUMBERS = ['Columns', 'Rows', 'In a row'];
const MAX_SIDE = 20;

function readSize(data: FormData): string {
  const numbers = NUMBERS.map((name) => {
    const number = Number(data.get(name));
    if (Number.isInteger(number) && number >= 1 && number <= MAX_SIDE) return number;
    throw new Error(`“${name}” must be a whole number from 1 to ${MAX_SIDE}`);
  });
  return [...numbers, ...data.getAll('rule')].join(',');
}

interface Props {
  game: Game;
  /** It may throw to refuse. By default it begins a new game. */
  onChoose?: (game: string) => void;
}

const begin = (game: string) => replaceGame(newGame(game));

function SizeForm({ game, onChoose }: Required<Props>) {
  const numbers = game.game.split(',');
  return (
    <Form
      action="Start"
      about={game.game}
      onSubmit={(data) => toBoard(() => onChoose(readSize(data)))}
    >
      <div class="sizes">
        {NUMBERS.map((name, index) => (
          <label key={name}>
            {name}
            <input
              name={name}
              type="number"
              min={1}
              max={MAX_SIDE}
              required
              defaultValue={numbers[index]}
            />
          </label>
        ))}
      </div>
      <label class="check">
        <input name="rule" value="gravity" type="checkbox" defaultChecked={game.board.gravity} />
        Gravity: stones drop to the bottom
      </label>
      <label class="check">
        <input
          name="rule"
          value="exact"
          type="checkbox"
          defaultChecked={numbers.includes('exact')}
        />
        Exact: a longer row does not win
      </label>
    </Form>
  );
}

export function GamePicker({ game, onChoose = begin }: Props) {
  const [customizing, setCustomizing] = useState<string>();
  const isListed = GAMES.some(([name]) => name === game.game);
  const chosen = customizing === game.game || !isListed ? OTHER : game.game;

  function choose(name: string) {
    setCustomizing(name === OTHER ? game.game : undefined);
    if (name !== OTHER && name !== game.game) onChoose(name);
  }

  return (
    <Card title="Game">
      <div class="games">
        <Choice<string> label="Game" options={OPTIONS} value={chosen} onChange={choose} />
      </div>
      {chosen === OTHER ? (
        <SizeForm key={game.game} game={game} onChoose={onChoose} />
      ) : (
        <p class="quiet">
          <OneOf
            texts={[
              ...['', ', but more do not'].map(
                (exact) =>
                  `${game.game.split(',')[2]} in a row wins${exact}: across, down or on a diagonal.`,
              ),
              '5 in a row wins. Black may not make six, two fours or two open threes.',
            ]}
            shown={game.game.endsWith('renju') ? 2 : Number(game.game.endsWith('exact'))}
          />
        </p>
      )}
    </Card>
  );
}
