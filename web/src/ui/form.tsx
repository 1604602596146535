import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { sentence } from '../sentence.ts';
import { Notice } from './controls.tsx';
import { reveal } from './reveal.ts';

interface Props {
  action: string;
  /** A refusal stands until this changes, or something else is typed. */
  about: string;
  onSubmit: (data: FormData) => void;
  children: ComponentChildren;
}

/** A form that shows why `onSubmit` threw, and keeps what was typed. */
export function Form({ action, about, onSubmit, children }: Props) {
  const [refusal, setRefusal] = useState<{ about: string; text: string }>();
  if (refusal && refusal.about !== about) setRefusal(undefined);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    try {
      onSubmit(new FormData(event.currentTarget as HTMLFormElement));
      setRefusal(undefined);
    } catch (error) {
      setRefusal({ about, text: sentence(error) });
    }
  }
  return (
    <form noValidate onSubmit={submit} onInput={() => setRefusal(undefined)}>
      {children}
      <button type="submit" class="button">
        {action}
      </button>
      {refusal && (
        <div ref={reveal}>
          <Notice>{refusal.text}</Notice>
        </div>
      )}
    </form>
  );
}
