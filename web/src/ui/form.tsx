import type { ComponentChildren } from 'preact';
import { useRefusal } from './use_refusal.tsx';

interface Props {
  action: string;
  /** A refusal stands until this changes, or something else is typed. */
  about: string;
  onSubmit: (data: FormData) => void;
  children: ComponentChildren;
}

/** A form that shows why `onSubmit` threw, and keeps what was typed. */
export function Form({ action, about, onSubmit, children }: Props) {
  const { attempt, dismiss, notice } = useRefusal(about);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    attempt(() => onSubmit(new FormData(event.currentTarget as HTMLFormElement)));
  }
  return (
    <form noValidate onSubmit={submit} onInput={dismiss}>
      {children}
      <button type="submit" class="button">
        {action}
      </button>
      {notice}
    </form>
  );
}
