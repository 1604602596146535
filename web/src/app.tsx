import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Stone } from './board/stone.tsx';
import { formatLink, VIEWS, type View } from './link.ts';
import { NewRelease, rememberHash } from './offline/offline.tsx';
import { Play } from './play/play.tsx';
import { dismiss, go, type State } from './store.ts';
import { capitalized, Notice } from './ui/controls.tsx';
import { FileDrop } from './ui/file_drop.tsx';

/** A large view comes only when it is wanted. */
function onDemand(what: string, load: () => Promise<FunctionComponent<State>>) {
  let kept: { View: FunctionComponent<State> } | undefined;
  return function OnDemand(state: State) {
    const [loaded, setLoaded] = useState<typeof kept | 'failed'>(kept);
    useEffect(() => {
      load().then(
        (View) => {
          kept ??= { View };
          setLoaded(kept);
        },
        () => setLoaded('failed'),
      );
    }, []);
    if (loaded === 'failed') {
      return (
        <Notice>{`The ${what} could not be loaded. Check the connection, and reload: your game is kept.`}</Notice>
      );
    }
    return loaded ? <loaded.View {...state} /> : <h1 class="quiet">Loading the {what}…</h1>;
  };
}

const COMPONENTS: Record<View, FunctionComponent<State>> = {
  play: Play,
  puzzle: onDemand('puzzles', async () => (await import('./puzzle/puzzle_view.tsx')).PuzzleView),
  timeline: onDemand('timeline', async () => (await import('./timeline/timeline.tsx')).Timeline),
  tree: onDemand('tree', async () => (await import('./tree/tree_view.tsx')).TreeView),
  photo: onDemand('reader', async () => (await import('./photo/photo.tsx')).PhotoView),
  arduino: onDemand('simulator', async () => (await import('./arduino/arduino.tsx')).Arduino),
};

function Tab({ view, link }: { view: View; link: State['link'] }) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (view !== link.view) go({ view });
  }
  return (
    <a
      href={formatLink({ ...link, view, waiting: view === 'play' })}
      aria-current={view === link.view ? 'page' : undefined}
      onClick={onClick}
    >
      {capitalized(view)}
    </a>
  );
}

export function App(state: State) {
  const { link, refusal, fault } = state;
  const Current = COMPONENTS[link.view];
  useEffect(() => {
    document.title = `${capitalized(link.view)} · oxo`;
  }, [link.view]);
  useEffect(() => rememberHash(formatLink(link)), [link]);

  return (
    <>
      <header class="masthead">
        <a class="logo" href="#v=1" aria-label="oxo: start afresh">
          <Stone side="o" />
          <Stone side="x" />
          <Stone side="o" />
        </a>
        <nav class="tabs" aria-label="Views">
          {VIEWS.map((view) => (
            <Tab key={view} view={view} link={link} />
          ))}
        </nav>
      </header>
      <main data-view={link.view}>
        {refusal && <Notice onDismiss={() => dismiss('refusal')}>{refusal}</Notice>}
        <FileDrop game={link.record.game} />
        <NewRelease />
        <Current {...state} />
        {fault && (
          <div class="fault">
            <Notice onDismiss={() => dismiss('fault')}>{fault}</Notice>
          </div>
        )}
      </main>
      <footer>
        Everything runs in your browser. <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}
