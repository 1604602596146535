import type { Game } from 'oxo-engine/internal';
import { openFiles, saveGame } from '../open.ts';
import { Button, Card } from '../ui/controls.tsx';
import { useRefusal } from '../ui/use_refusal.tsx';

export function SavedGames({ game }: { game: Game }) {
  const { attempt, notice } = useRefusal(game.game);

  function open(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    input.value = ''; // Or the same file could not be picked again.
    attempt(() => openFiles(files));
  }
  return (
    <Card title="Saved games">
      <div class="row">
        <label class="button">
          <input type="file" class="overlay" onChange={(event) => open(event.currentTarget)} />
          Open a file
        </label>
        <Button icon="download" onClick={saveGame}>
          Save as SGF
        </Button>
      </div>
      {notice}
      <p class="quiet">SGF, .psq, or a position as text. You can also drop it on the page.</p>
    </Card>
  );
}
