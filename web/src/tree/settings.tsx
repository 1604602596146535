import type { Tree, TreeOptions } from 'oxo-engine/internal';
import type { Link } from '../link.ts';
import { count } from '../sentence.ts';
import { go } from '../store.ts';
import { Card, Choice, OneOf, Switch } from '../ui/controls.tsx';

function NodeCount({ name, nodes, tree }: { name: string; nodes: number; tree: Tree }) {
  return (
    <div class="node-count" style={{ '--share': nodes / tree.plain_nodes }}>
      <dt>{name}</dt>
      <dd>{count(nodes, 'position')}</dd>
    </div>
  );
}

function depthsOf(tree: Tree): [number | null, string][] {
  const depths = Array.from({ length: tree.deepest }, (_, index): [number, string] => [
    index + 1,
    String(index + 1),
  ]);
  return tree.fits_whole ? [...depths, [null, 'None']] : depths;
}

export function Settings({ tree, link }: { tree: Tree; link: Link }) {
  const options = link.tree;
  // Other options make another search, which has only its first and last steps in common.
  const step = link.step === 'last' ? 'last' : 1;
  const set = (change: Partial<TreeOptions>) =>
    go({ tree: { ...options, ...change }, step }, 'replace');
  const win = tree.win_score;
  return (
    <>
      <Card title="Pruning">
        <Switch on={options.alpha_beta} onChange={(alpha_beta) => set({ alpha_beta })}>
          Alpha-beta
        </Switch>
        <dl>
          <NodeCount name="Without it" nodes={tree.plain_nodes} tree={tree} />
          <NodeCount name="With it" nodes={tree.pruned_nodes} tree={tree} />
        </dl>
        <p class="quiet">It skips moves that cannot change the answer.</p>
      </Card>
      <Card title="Scores">
        <Choice
          label="Scores"
          options={[
            [false, `Plain ±${win}`],
            [true, 'Prefer faster wins'],
          ]}
          value={options.faster_wins}
          onChange={(faster_wins) => set({ faster_wins })}
        />
        <p class="quiet">
          <OneOf
            texts={[
              `Every win is worth ${win}, however far off. So minimax may pass over a win that is right in front of it.`,
              `A win on the next move is worth ${win}, and each further move costs a point. So the winner hurries, and the loser holds out.`,
            ]}
            shown={Number(options.faster_wins)}
          />
        </p>
      </Card>
      <Card title="Depth limit">
        <Choice
          label="Depth limit"
          options={depthsOf(tree)}
          value={tree.depth}
          onChange={(depth) => set({ depth })}
        />
        <p class="quiet">
          <OneOf
            texts={[
              'This tree is small enough to follow every game to its end, so its values are proved.',
              'A value with ≈ is an unproved estimate: the lines still open to MAX, less those open to MIN.',
            ]}
            shown={Number(tree.depth !== null)}
          />
          Each level multiplies the work. There are 21 trillion orders in which to fill 4×4, so
          larger games must stop early and guess.
        </p>
      </Card>
    </>
  );
}
