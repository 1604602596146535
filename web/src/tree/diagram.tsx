import type { Tree, TreeNode } from 'oxo-engine/internal';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count } from '../sentence.ts';
import { Icon } from '../ui/icon.tsx';
import { Frame, type Framing, type Placed } from './frame.tsx';
import { follow, holdAt, type Place, placeOf, release } from './scrolling.ts';
import { SmallBoard } from './small_board.tsx';

interface Props {
  tree: Tree;
  /** Whether `tree` is the answer to the latest question. */
  ready: boolean;
  framing: Framing;
  showWindow: boolean;
  onPress: (path: string, open: boolean) => void;
}

const CERTAINTIES = { exact: 'value', bound: 'bound', guess: 'unproved estimate' };

export const placeWords = (path: string) =>
  path ? `After${path.replaceAll('/', ' ')}` : 'The root';

function describe(node: TreeNode): string {
  const { path, state, value, certainty = 'exact', best, below, cut_moves } = node;
  const states = {
    waiting: 'not yet searched',
    open: value ? `being searched, ${value} so far` : 'being searched',
    done: `${CERTAINTIES[certainty]} ${value}`,
    cut: 'cut by alpha-beta',
  };
  const parts = [
    placeWords(path),
    states[state],
    best && 'best',
    below && `${count(below, 'position')} below`,
    cut_moves && `${count(cut_moves, 'move')} cut`,
  ];
  return parts.filter(Boolean).join(', ');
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

export function Diagram(props: Props) {
  const { tree, ready, framing } = props;
  const pane = useRef<HTMLDivElement>(null);
  const pressed = useRef<{ path: string; place: Place }>(null);
  const find = (selector: string) => pane.current?.querySelector<HTMLElement>(selector);

  function onPress(path: string, open: boolean) {
    const node = find(`[data-path="${path}"]`);
    if (pane.current && node) pressed.current = { path, place: placeOf(pane.current, node) };
    props.onPress(path, open);
  }

  // A board that was pressed stays under the pointer. Otherwise the pane follows the sentence:
  // the board that it is about, and the one that receives its value.
  useLayoutEffect(() => {
    const held = pressed.current;
    const node = find(held ? `[data-path="${held.path}"]` : '[data-subject]');
    if (ready) pressed.current = null;
    if (!pane.current || !node) return;
    if (held) holdAt(pane.current, node, held.place);
    else if (framing === 'whole') release(pane.current);
    else follow(pane.current, node, find('[aria-current]') ?? node);
  }, [tree, framing]);

  return (
    <Frame
      root={tree.root}
      max={tree.max}
      framing={framing}
      pane={pane}
      drawNode={(node) => <Node key={node.data.path} node={node} {...props} onPress={onPress} />}
    />
  );
}
