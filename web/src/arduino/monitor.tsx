import { useLayoutEffect, useRef } from 'preact/hooks';
import { Card } from '../ui/controls.tsx';
import { reveal } from '../ui/scroll.ts';
import { RESTORING } from './captions.ts';
import type { Line } from './session.ts';

interface Props {
  lines: Line[];
  hint: string;
  /** A line is then left in the field, to be sent afterwards. */
  isRestoring: boolean;
  onLine: (line: string) => void;
}

/** A narrow monitor sets the ratings side by side, and leaves out a board that is shown above it. */
function LogLine({ text, typed }: Line) {
  if (typed)
    return (
      <div>
        <kbd>&gt; {text}</kbd>
      </div>
    );
  if (text.startsWith('rating ')) {
    return (
      <div class="rating">
        <span>rating </span>
        {text.slice('rating '.length)}
      </div>
    );
  }
  return <div class={/^ +\w+( [.\w])+$/.test(text) ? 'drawn' : undefined}>{text}</div>;
}

const scrollToEnd = (log: Element | null) => log?.scrollTo(0, log.scrollHeight);

export function SerialMonitor({ lines, hint, isRestoring, onLine }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (lines.length > 0) scrollToEnd(log.current);
  }, [lines]);
  // The lines take another height when a phone is turned.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => scrollToEnd(log.current));
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isRestoring) return;
    onLine(field.current?.value ?? '');
    field.current?.form?.reset();
    reveal(log.current?.parentElement ?? null);
  }

  return (
    <Card title="Serial Monitor">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="log" role="log" aria-label="From the Uno, at 9600 baud" tabIndex={0} ref={log}>
        {lines.map((line) => (
          <LogLine key={line.number} {...line} />
        ))}
      </div>
      <form class="prompt" onSubmit={submit}>
        <input
          type="text"
          aria-label="A line for the Uno"
          placeholder={isRestoring ? RESTORING : hint}
          maxLength={200}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          ref={field}
        />
        <button type="submit" class="button" aria-disabled={isRestoring}>
          Send
        </button>
      </form>
    </Card>
  );
}
