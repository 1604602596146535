import { toBoard } from '../board/board.tsx';
import { bringBack, type State } from '../store.ts';
import { Button } from './controls.tsx';

/** The way back to a game that has just been replaced. */
export function BringBack({ replaced }: Pick<State, 'replaced'>) {
  if (replaced.length === 0) return null;
  return (
    <Button kind="plain" icon="undo" onClick={() => toBoard(bringBack)}>
      Bring back the game before
    </Button>
  );
}
