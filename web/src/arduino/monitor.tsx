import { useLayoutEffect, useRef } from 'preact/hooks';
import { Card } from '../ui/controls.tsx';
import { reveal } from '../ui/scroll.ts';
import type { Line } from './session.ts';

interface Props {
  lines: Line[];
  hint: string;
  onLine: (line: string) => void;
}

export function SerialMonitor({ lines, hint, onLine }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (lines.length > 0) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onLine(field.current?.value ?? '');
    field.current?.form?.reset();
    reveal(log.current?.parentElement ?? null);
  }

  return (
    <Card title="Serial Monitor">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="log" role="log" aria-label="From the Uno, at 9600 baud" tabIndex={0} ref={log}>
        {lines.map(({ number, text, typed }) => (
          <div key={number}>{typed ? <kbd>&gt; {text}</kbd> : text}</div>
        ))}
      </div>
      <form class="prompt" onSubmit={submit}>
        <input
          type="text"
          aria-label="A line for the Uno"
          placeholder={hint}
          maxLength={200}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          ref={field}
        />
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </Card>
  );
}
