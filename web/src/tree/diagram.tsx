import { type HierarchyPointNode, hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { Tree, TreeNode } from 'oxo-engine/internal';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { nameOf, Stone } from '../board/stone.tsx';
import { count } from '../sentence.ts';
import { Icon } from '../ui/icon.tsx';
import './diagram.css';
import { follow, holdAt, type Place, placeOf, release } from './scrolling.ts';
import { SmallBoard } from './small_board.tsx';

type Placed = HierarchyPointNode<TreeNode>;

export type Framing = 'close' | 'whole' | 'best line';

interface Props {
  tree: Tree;
  /** Whether `tree` is the answer to the latest question. */
  ready: boolean;
  framing: Framing;
  showWindow: boolean;
  onPress: (path: string, open: boolean) => void;
}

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

const CERTAINTIES = { exact: 'value', bound: 'bound', guess: 'unproved estimate' };

function describe(node: TreeNode): string {
  const { path, state, value, certainty = 'exact', best, below, cut_moves } = node;
  const states = {
    waiting: 'not yet searched',
    open: value ? `being searched, ${value} so far` : 'being searched',
    done: `${CERTAINTIES[certainty]} ${value}`,
    cut: 'cut by alpha-beta',
  };
  const parts = [
    path ? `After${path.replaceAll('/', ' ')}` : 'The root',
    states[state],
    best && 'best',
    below && `${count(below, 'position')} below`,
    cut_moves && `${count(cut_moves, 'move')} cut`,
  ];
  return parts.filter(Boolean).join(', ');
}

// An edge runs from under the parent's value to the name of the move.
function edge(parent: Placed, { x, y }: Placed): string {
  const from = parent.y + 0.83;
  const to = y + 0.05;
  const middle = (from + to) / 2;
  return `M${parent.x} ${from}C${parent.x} ${middle + 0.05} ${x} ${middle - 0.08} ${x} ${to}`;
}

function Node({ node, tree, framing, showWindow, onPress }: Props & { node: Placed }) {
  const { path, move, board, state, current, subject, foldable, children } = node.data;
  const { value, certainty, sign = 0, cut_moves = 0 } = node.data;
  const searching = current && tree.step < tree.last_step;
  const isClose = framing === 'close';
  const unfolded = children !== undefined;
  return (
    <button
      type="button"
      class="node"
      data-path={path}
      data-state={state}
      data-subject={subject || undefined}
      aria-label={describe(node.data)}
      aria-current={searching ? 'step' : undefined}
      aria-expanded={foldable ? unfolded : undefined}
      aria-disabled={isClose && !foldable}
      style={{ '--column': node.x, '--level': node.y }}
      onClick={() => (foldable || !isClose) && onPress(path, isClose ? !unfolded : unfolded)}
    >
      <span class="move">{move}</span>
      <SmallBoard board={board} last={move} />
      <span
        class="value"
        data-certainty={certainty}
        data-value={certainty === 'exact' ? ['loss', 'draw', 'win'][sign + 1] : undefined}
      >
        {state === 'cut' ? 'cut' : value}
      </span>
      {cut_moves > 0 && !unfolded && (
        <span class="cuts" title={`${count(cut_moves, 'move')} cut below`}>
          <Icon name="cut" />
        </span>
      )}
      {searching && showWindow && (
        <span class="window">
          α {tree.alpha}
          <br />β {tree.beta}
        </span>
      )}
    </button>
  );
}

function Levels({ tree, levels }: { tree: Tree; levels: number }) {
  return (
    <ol class="levels">
      {Array.from({ length: levels }, (_, level) => {
        const [role, side] = level % 2 === 0 ? ['MAX', tree.max] : ['MIN', tree.min];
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

export function Diagram(props: Props) {
  const { tree, ready, framing } = props;
  const { nodes, columns, levels } = layOut(tree.root, framing);
  const pane = useRef<HTMLDivElement>(null);
  const pressed = useRef<{ path: string; place: Place }>(null);
  const find = (selector: string) => pane.current?.querySelector<HTMLElement>(selector);

  function onPress(path: string, open: boolean) {
    const node = find(`[data-path="${path}"]`);
    if (pane.current && node) pressed.current = { path, place: placeOf(pane.current, node) };
    props.onPress(path, open);
  }

  // A board that was pressed stays under the pointer. Otherwise the pane follows the sentence.
  useLayoutEffect(() => {
    const held = pressed.current;
    const node = find(held ? `[data-path="${held.path}"]` : '[data-subject]');
    if (ready) pressed.current = null;
    if (!pane.current || !node) return;
    if (held) holdAt(pane.current, node, held.place);
    else if (framing === 'whole') release(pane.current);
    else follow(pane.current, node);
  }, [tree, framing]);

  return (
    <div
      class="diagram"
      ref={pane}
      data-large={tree.root.board.rows.flat().length > 9 || undefined}
      data-framing={framing}
      style={{ '--columns': columns, '--levels': levels }}
    >
      <div class="sheet">
        <Levels tree={tree} levels={levels} />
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
          {nodes.map((node) => (
            <Node key={node.data.path} node={node} {...props} onPress={onPress} />
          ))}
        </div>
      </div>
    </div>
  );
}
