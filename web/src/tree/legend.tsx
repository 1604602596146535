import type { Tree } from 'oxo-engine/internal';
import { nameOf } from '../sides.ts';
import { Icon } from '../ui/icon.tsx';

/** The marks that this tree can have. */
export function Legend({ tree, pruned }: { tree: Tree; pruned: boolean }) {
  const win = `+${tree.win_score}`;
  return (
    <ul class="legend tree-legend" aria-label="Reading the tree">
      <li>
        <span class="value" data-certainty="exact" data-value="win">
          {win}
        </span>
        Proved: {nameOf(tree.max)}, who is MAX, wins
      </li>
      {tree.depth !== null && (
        <li>
          <span class="value" data-certainty="guess">
            ≈ +2
          </span>
          A guess from the depth limit, even with ≤ or ≥
        </li>
      )}
      {pruned && (
        <>
          <li>
            <span class="value" data-certainty="bound">
              ≤ {win}
            </span>
            Only a bound: it may well be a loss
          </li>
          <li>
            <span class="cuts">
              <Icon name="cut" />
            </span>
            Moves were cut under this fold
          </li>
          <li>
            α is the most that MAX is sure of, and β the least that MIN is. They start at −∞ and +∞,
            beyond any score. Once α ≥ β, the other moves are cut.
          </li>
        </>
      )}
    </ul>
  );
}
