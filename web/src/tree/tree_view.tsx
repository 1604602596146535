import { type GameRecord, TIC_TAC_TOE } from 'oxo-engine/internal';
import { useRef, useState } from 'preact/hooks';
import { EXAMPLES, type Example, hasGame, type Link, newGame } from '../link.ts';
import { GamePicker } from '../play/game_picker.tsx';
import { PositionForm } from '../play/position_form.tsx';
import { nameOf } from '../sides.ts';
import { go, goToPly, type State } from '../store.ts';
import { BringBack } from '../ui/bring_back.tsx';
import { Choice, Heading, Notice, Stepper } from '../ui/controls.tsx';
import { useAnswer } from '../use_answer.ts';
import { Diagram } from './diagram.tsx';
import { ExerciseSheet } from './exercise.tsx';
import type { Framing } from './frame.tsx';
import { Handouts } from './handouts.tsx';
import { Legend } from './legend.tsx';
import { Settings } from './settings.tsx';
import { Transport } from './transport.tsx';
import './tree.css';

const ROOTS: Record<Example, [name: string, game: string, position: string]> = {
  three: ['Three moves left', TIC_TAC_TOE, 'ox./o.x/x.o'],
  faster: ['A faster win', TIC_TAC_TOE, '..x/oox/ox.'],
  empty: ['The empty board', TIC_TAC_TOE, ''],
  '4x4': ['4×4', '4,4,4', 'x.../.ox./.xo./o...'],
};

const FRAMINGS = [
  ['close', 'Close up'],
  ['whole', 'Whole tree'],
  ['best line', 'Best line'],
] as const;

const MODES = [
  [false, 'Watch'],
  [true, 'Fill it in'],
] as const;

/** Until a game has begun, the tree is of a position that is small enough to take in at once. */
const exampleOf = (link: Link) => link.example || (hasGame(link) ? '' : 'three');

function rootOf(link: Link): GameRecord {
  const example = exampleOf(link);
  return example ? newGame(ROOTS[example][1], ROOTS[example][2]).record : link.record;
}

function Examples({ link }: { link: Link }) {
  const chosen = exampleOf(link);
  const chip = (example: Link['example'], name: string) => (
    <button
      key={name}
      type="button"
      class="button"
      aria-pressed={example === chosen}
      onClick={() =>
        example === chosen ||
        go({ example, step: 1, answers: {}, tree: { ...link.tree, depth: null } })
      }
    >
      {name}
    </button>
  );
  return (
    <section class="row examples" aria-label="Examples">
      {hasGame(link) && chip('', 'Your game')}
      <span class="quiet">Try:</span>
      {EXAMPLES.map((example) => chip(example, ROOTS[example][0]))}
    </section>
  );
}

function MoveSteppers({ link, game }: State) {
  const last = game.moves[game.ply - 1];
  return (
    <div class="row">
      <Stepper icon="undo" unavailable={game.ply === 0} onClick={() => goToPly(game.ply - 1)}>
        One move earlier
      </Stepper>
      <Stepper
        icon="redo"
        unavailable={link.record.undone === 0}
        onClick={() => goToPly(game.ply + 1)}
      >
        One move later
      </Stepper>
      <span class="quiet ply">
        {last ? `After ${nameOf(last.side, game.board)} ${last.move}` : 'At the start'}
        {game.result && '. Go back for a tree.'}
      </span>
    </div>
  );
}

/** How the reader looks at the tree of one position. */
interface Look {
  root: string;
  framing: Framing;
  unfolded: Record<string, boolean>;
}

export function TreeView(state: State) {
  const { link } = state;
  const record = rootOf(link);
  const game = useAnswer({ ask: 'game', record }).answer ?? state.game;
  const root = JSON.stringify(record);
  const [kept, setLook] = useState<Look>();
  const look: Look = kept?.root === root ? kept : { root, framing: 'close', unfolded: {} };
  // The best line is known only in the end.
  const framing = look.framing === 'best line' && link.step !== 'last' ? 'close' : look.framing;

  const step = link.step === 'last' ? undefined : link.step - 1;
  const question = {
    ask: 'steps',
    record,
    ...link.tree,
    step,
    unfolded: look.unfolded,
    best_line: framing === 'best line',
  } as const;
  const { answer, latest: tree, error } = useAnswer(question);
  // A game that has no tree leaves the tree's cards in their places, switched off.
  const lastTree = useRef(tree);
  if (tree) lastTree.current = tree;

  function frame(next: Framing) {
    setLook({ ...look, framing: next });
    if (next === 'best line') go({ step: 'last' }, 'replace');
  }

  // From the other framings, a press on a board comes close to it.
  function press(path: string, open: boolean) {
    const moves = path.split('/');
    const above = moves.map((_, length) => [moves.slice(0, length).join('/'), true]);
    const unfolded = { ...look.unfolded, ...Object.fromEntries(above), [path]: open };
    setLook({ root, framing: 'close', unfolded });
  }

  return (
    <>
      <Heading title="Watch minimax think">
        The search goes down the tree, and the values come back up: MAX takes the highest, MIN the
        lowest. Press a board to fold or unfold it, or in Fill it in to give it a value.
      </Heading>
      <Examples link={link} />
      <div class="row modes">
        <Choice<boolean>
          label="Mode"
          options={MODES}
          value={link.exercise}
          onChange={(exercise) => go({ exercise })}
        />
        {!link.exercise && (
          <Choice<Framing> label="Show" options={FRAMINGS} value={framing} onChange={frame} />
        )}
        {!exampleOf(link) && state.game.moves.length > 0 && <MoveSteppers {...state} />}
      </div>
      <div class="search">
        <div class="stack">
          <div class="card stage" data-board>
            {error && <Notice>{error}</Notice>}
            {!error && !tree && <p class="quiet">Searching…</p>}
            {tree && link.exercise && (
              <ExerciseSheet key={JSON.stringify([root, link.tree])} link={link} record={record} />
            )}
            {tree && !link.exercise && (
              <>
                <Transport
                  tree={tree}
                  step={Math.min(step ?? tree.last_step, tree.last_step)}
                  ready={answer !== undefined}
                  showWindow={link.tree.alpha_beta}
                  onStep={(next) =>
                    go({ step: next === tree.last_step ? 'last' : next + 1 }, 'replace')
                  }
                />
                <Diagram
                  tree={tree}
                  ready={answer !== undefined}
                  framing={framing}
                  showWindow={link.tree.alpha_beta}
                  onPress={press}
                />
              </>
            )}
          </div>
          {tree && !link.exercise && <Legend tree={tree} pruned={link.tree.alpha_beta} />}
          <BringBack {...state} />
        </div>
        <div class="settings">
          {lastTree.current && (
            <div class="about-tree" inert={!tree}>
              <Settings tree={lastTree.current} link={link} />
              <Handouts tree={lastTree.current} shown={question} isExercise={link.exercise} />
            </div>
          )}
          <GamePicker game={game} />
          <PositionForm game={game} view="tree" />
        </div>
      </div>
    </>
  );
}
