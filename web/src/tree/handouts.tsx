import type { RecordQuestion } from 'oxo-engine/internal';
import { ask } from '../ask.ts';
import { save } from '../save.ts';
import { Button, Card } from '../ui/controls.tsx';
import { useRefusal } from '../ui/use_refusal.tsx';

type Picture = Extract<RecordQuestion, { ask: 'steps' | 'exercise' }>;

/** `shown` asks for the tree as it is on the screen. */
export function Handouts({ shown }: { shown: Extract<Picture, { ask: 'steps' }> }) {
  const { attempt, notice } = useRefusal(JSON.stringify(shown));
  const saving = (name: string, question: Picture) => () =>
    attempt(async () => {
      const { svg } = await ask({ ...question, svg: true }, {});
      save(name, 'image/svg+xml', svg);
    });
  return (
    <Card title="For a class">
      <div class="row">
        <Button icon="download" onClick={saving('oxo-tree.svg', shown)}>
          Save the picture
        </Button>
        <Button
          icon="download"
          onClick={saving('oxo-worksheet.svg', { ...shown, ask: 'exercise', answers: {} })}
        >
          Save a worksheet
        </Button>
        <Button onClick={() => print()}>Print</Button>
      </div>
      {notice}
      <p class="quiet">The picture is of this step. The worksheet leaves the values blank.</p>
    </Card>
  );
}
