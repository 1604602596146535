// A tree laid out in a pane that scrolls, whatever its nodes look like.

import { type HierarchyPointNode, hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { Side, TreeNode } from 'oxo-engine/internal';
import type { ComponentChildren, Ref } from 'preact';
import { Stone } from '../board/stone.tsx';
import { nameOf } from '../sides.ts';
import './diagram.css';

export type Placed = HierarchyPointNode<TreeNode>;

export type Framing = 'close' | 'whole' | 'best line';

/** Places the nodes in columns and levels. The style sheet says how large those are. */
function layOut(root: TreeNode, framing: Framing) {
  const shown = ({ path, children }: TreeNode) =>
    framing === 'best line' && path ? children?.filter(({ best }) => best) : children;
  const layout = tidyTree<TreeNode>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15));
  const nodes: Placed[] = [];
  const top = layout(hierarchy(root, shown)).eachBefore((node) => nodes.push(node));
  const left = Math.min(...nodes.map(({ x }) => x));
  for (const node of nodes) node.x += 0.5 - left;
  return { nodes, columns: Math.max(...nodes.map(({ x }) => x)) + 0.5, levels: top.height + 1 };
}

// An edge runs from under the parent's value to the name of the move.
function edge(parent: Placed, { x, y }: Placed): string {
  const from = parent.y + 0.83;
  const to = y + 0.05;
  const middle = (from + to) / 2;
  return `M${parent.x} ${from}C${parent.x} ${middle + 0.05} ${x} ${middle - 0.08} ${x} ${to}`;
}

function Levels({ max, levels }: { max: Side; levels: number }) {
  const min: Side = max === 'x' ? 'o' : 'x';
  return (
    <ol class="levels">
      {Array.from({ length: levels }, (_, level) => {
        const [role, side] = level % 2 === 0 ? ['MAX', max] : ['MIN', min];
        return (
          <li key={level}>
            <Stone side={side} />
            {role}
            <span class="unseen">: {nameOf(side)}</span>
          </li>
        );
      })}
    </ol>
  );
}

interface Props {
  root: TreeNode;
  max: Side;
  framing: Framing;
  pane: Ref<HTMLDivElement>;
  drawNode: (node: Placed) => ComponentChildren;
}

export function Frame({ root, max, framing, pane, drawNode }: Props) {
  const { nodes, columns, levels } = layOut(root, framing);
  return (
    <div
      class="diagram"
      ref={pane}
      data-large={root.board.rows.flat().length > 9 || undefined}
      data-framing={framing}
      style={{ '--columns': columns, '--levels': levels }}
    >
      <div class="sheet">
        <Levels max={max} levels={levels} />
        <div class="nodes">
          <svg
            class="edges"
            viewBox={`0 0 ${columns} ${levels}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            {nodes.map(
              (node) =>
                node.parent && (
                  <path
                    key={node.data.path}
                    d={edge(node.parent, node)}
                    data-state={node.data.state}
                    data-best={node.data.best || node.data.current || undefined}
                  />
                ),
            )}
          </svg>
          {nodes.map(drawNode)}
        </div>
      </div>
    </div>
  );
}
