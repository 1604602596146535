import { useLayoutEffect } from 'preact/hooks';
import { openFiles } from '../open.ts';
import { useRefusal } from './use_refusal.tsx';

/** Opens a file that is dropped anywhere on the page, which the browser would leave the page for. */
export function FileDrop({ game }: { game: string }) {
  const { attempt, notice } = useRefusal(game);
  useLayoutEffect(() => {
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop') attempt(() => openFiles(files));
    }
    const gone = new AbortController();
    addEventListener('dragover', take, { signal: gone.signal });
    addEventListener('drop', take, { signal: gone.signal });
    return () => gone.abort();
  });
  return notice;
}
