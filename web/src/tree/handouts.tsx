import type { RecordQuestion, Tree } from 'oxo-engine/internal';
import { ask } from '../ask.ts';
import { save } from '../save.ts';
import { Button, Card, OneOf } from '../ui/controls.tsx';
import { useRefusal } from '../ui/use_refusal.tsx';

type Picture = Extract<RecordQuestion, { ask: 'steps' | 'exercise' }>;

interface Props {
  tree: Tree;
  /** The question that `tree` answers. */
  shown: Extract<Picture, { ask: 'steps' }>;
  /** The screen shows the sheet to fill in, and nothing that is saved may have the answers. */
  isExercise: boolean;
}

const NOTES = [
  'The picture is of this step. The worksheet leaves the values blank.',
  'The worksheet has the levels that fit a page. For a picture with the answers, choose Watch.',
  'No worksheet of this tree would fit a page and be worth filling in. Try two to five moves from the end.',
];

export function Handouts({ tree, shown, isExercise }: Props) {
  const { attempt, notice } = useRefusal(JSON.stringify(shown));
  const saving = (name: string, question: Picture) => () =>
    attempt(async () => {
      const { svg } = await ask({ ...question, svg: true }, {});
      save(name, 'image/svg+xml', svg);
    });
  return (
    <Card title="For a class">
      <div class="row">
        <Button icon="download" unavailable={isExercise} onClick={saving('oxo-tree.svg', shown)}>
          Save the picture
        </Button>
        <Button
          icon="download"
          unavailable={!tree.has_worksheet}
          onClick={saving('oxo-worksheet.svg', { ...shown, ask: 'exercise', answers: {} })}
        >
          Save a worksheet
        </Button>
        <Button unavailable={isExercise && !tree.exercise_fits_paper} onClick={() => print()}>
          Print
        </Button>
      </div>
      {notice}
      <p class="quiet">
        <OneOf texts={NOTES} shown={tree.has_worksheet ? Number(isExercise) : 2} />
      </p>
    </Card>
  );
}
