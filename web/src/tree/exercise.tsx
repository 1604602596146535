// The tree as a sheet for a student to fill in.

import type { Answers, Exercise, GameRecord, TreeNode } from 'oxo-engine/internal';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../link.ts';
import { go } from '../store.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { useAnswer } from '../use_answer.ts';
import { placeWords } from './diagram.tsx';
import './exercise.css';
import { Frame, type Placed } from './frame.tsx';
import { follow } from './scrolling.ts';
import { SmallBoard } from './small_board.tsx';

interface BlankProps {
  node: Placed;
  choices: Exercise['choices'];
  mayCut: boolean;
  answer?: Answers[string];
  /** Empty for a right answer, and absent for one that has not been checked. */
  fault?: string;
  onAnswer: (answer?: Answers[string]) => void;
}

function Blank({ node, choices, mayCut, answer, fault, onAnswer }: BlankProps) {
  const { path, move, board, state, value: given } = node.data;
  const isBelowCut = node.parent?.data.state === 'cut';
  const chosen = choices.find(({ value }) => value === answer)?.text;
  const mark = fault === undefined ? undefined : fault ? 'wrong' : 'right';
  const read = (text: string) => (text === 'cut' ? text : text ? Number(text) : undefined);
  return (
    <div
      class="node blank"
      data-path={path}
      data-state={state}
      data-mark={mark}
      style={{ '--column': node.x, '--level': node.y }}
    >
      <span class="move">{move}</span>
      <SmallBoard board={board} last={move} />
      {!isBelowCut && <span class="value">{answer === 'cut' ? answer : (given ?? chosen)}</span>}
      {!isBelowCut && (mayCut || !given) && (
        <select
          class="overlay"
          aria-label={[placeWords(path), mark].filter(Boolean).join(', ')}
          value={String(answer ?? '')}
          onChange={(event) => onAnswer(read(event.currentTarget.value))}
        >
          <option value="">{given ?? '?'}</option>
          {!given &&
            choices.map(({ value, text }) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          {mayCut && <option value="cut">cut</option>}
        </select>
      )}
    </div>
  );
}

function withCuts(node: TreeNode, answers: Answers, isBelowCut = false): TreeNode {
  const isCut = isBelowCut || answers[node.path] === 'cut';
  const children = node.children?.map((child) => withCuts(child, answers, isCut));
  return { ...node, state: isCut ? 'cut' : 'done', children };
}

export function ExerciseSheet({ link, record }: { link: Link; record: GameRecord }) {
  const [checked, setChecked] = useState<Answers>();
  const asked = useAnswer({ ask: 'exercise', record, ...link.tree, answers: checked ?? {} });
  const sheet = asked.latest;
  const marks = (checked && asked.answer?.marks) ?? [];
  const firstWrong = marks.find(({ fault }) => fault);

  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const node = pane.current?.querySelector<HTMLElement>(`[data-path="${firstWrong?.path}"]`);
    if (pane.current && node) follow(pane.current, node);
  }, [firstWrong]);

  if (asked.error) return <Notice>{asked.error}</Notice>;
  if (!sheet) return <p class="quiet">Searching…</p>;

  // The link keeps the answers that these settings have no use for, in case they are changed back.
  const answers = Object.fromEntries(
    Object.entries(link.answers).filter(([, answer]) =>
      answer === 'cut' ? link.tree.alpha_beta : sheet.choices.some(({ value }) => value === answer),
    ),
  );
  function setAnswer(path: string, answer?: Answers[string]) {
    const { [path]: _, ...others } = link.answers;
    go({ answers: answer === undefined ? others : { ...others, [path]: answer } }, 'replace');
  }
  const isUnchanged = (path: string) => answers[path] === checked?.[path];
  const isCurrent = asked.answer && JSON.stringify(checked) === JSON.stringify(answers);
  const hint = firstWrong ? ` ${placeWords(firstWrong.path)}: ${firstWrong.fault}` : '';

  return (
    <>
      <div class="transport">
        <p class="sentence" role="status">
          {isCurrent ? sheet.summary + hint : sheet.task}
        </p>
        <div class="row">
          <Button kind="primary" onClick={() => setChecked(answers)}>
            Check
          </Button>
          <Button
            unavailable={Object.keys(answers).length === 0}
            onClick={() => go({ answers: {} })}
          >
            Clear
          </Button>
        </div>
      </div>
      <Frame
        root={withCuts(sheet.root, answers)}
        max={sheet.max}
        framing="close"
        pane={pane}
        drawNode={(node) => {
          const { path } = node.data;
          return (
            <Blank
              key={path}
              node={node}
              choices={sheet.choices}
              mayCut={link.tree.alpha_beta && path !== ''}
              answer={answers[path]}
              fault={marks.find((mark) => mark.path === path && isUnchanged(path))?.fault}
              onAnswer={(answer) => setAnswer(path, answer)}
            />
          );
        }}
      />
    </>
  );
}
