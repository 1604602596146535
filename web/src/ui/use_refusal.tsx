import { useState } from 'preact/hooks';
import { Ambiguity } from '../open.ts';
import { sentence } from '../sentence.ts';
import { Button, Notice } from './controls.tsx';
import { reveal } from './reveal.ts';

/** `attempt` runs an action. If that fails, `notice` says why until the next, or until `about` changes. */
export function useRefusal(about: string) {
  const [refusal, setRefusal] = useState<{ about: string; error: unknown }>();
  const dismiss = () => setRefusal(undefined);
  if (refusal && refusal.about !== about) dismiss();

  async function attempt(action: () => unknown) {
    dismiss();
    try {
      await action();
    } catch (error) {
      setRefusal({ about, error });
    }
  }

  const offer = refusal?.error instanceof Ambiguity && refusal.error.offer;
  const notice = refusal && (
    <div class="refusal" ref={reveal}>
      <Notice onDismiss={dismiss}>{sentence(refusal.error)}</Notice>
      {offer && (
        <Button kind="primary" onClick={() => attempt(offer.accept)}>
          {offer.label}
        </Button>
      )}
    </div>
  );
  return { attempt, dismiss, notice };
}
