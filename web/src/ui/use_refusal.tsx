import { useState } from 'preact/hooks';
import { Ambiguity } from '../open.ts';
import { sentence } from '../sentence.ts';
import { Button, Notice } from './controls.tsx';
import { reveal } from './scroll.ts';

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

  const offers = refusal?.error instanceof Ambiguity ? refusal.error.offers : [];
  const notice = refusal && (
    <div class="refusal" ref={reveal}>
      <Notice onDismiss={dismiss}>{sentence(refusal.error)}</Notice>
      {offers.length > 0 && (
        <div class="row">
          {offers.map(({ label, accept }) => (
            <Button key={label} kind="primary" onClick={() => attempt(accept)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
  return { attempt, dismiss, notice };
}
