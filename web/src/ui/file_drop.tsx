import { useLayoutEffect } from 'preact/hooks';
import { openFiles } from '../open.ts';
import { useRefusal } from './use_refusal.tsx';

/** Opens a file that is dropped anywhere on the page, and a picture that is pasted. */
export function FileDrop({ game }: { game: string }) {
  const { attempt, notice } = useRefusal(game);
  useLayoutEffect(() => {
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop') attempt(() => openFiles(files));
    }
    function paste({ clipboardData }: ClipboardEvent) {
      const picture = [...(clipboardData?.files ?? [])].find(({ type }) =>
        type.startsWith('image/'),
      );
      // A spreadsheet's cells are copied as text and as a picture of them.
      const isTyping = document.activeElement?.matches('textarea, [type=text]');
      if (picture && !isTyping) attempt(() => openFiles([picture]));
    }
    const gone = new AbortController();
    addEventListener('dragover', take, { signal: gone.signal });
    addEventListener('drop', take, { signal: gone.signal });
    addEventListener('paste', paste, { signal: gone.signal });
    return () => gone.abort();
  });
  return notice;
}
