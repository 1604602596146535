import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Stone } from './board/stone.tsx';
import { formatLink, VIEWS, type View } from './link.ts';
import { Play } from './play/play.tsx';
import { notify, type State } from './store.ts';
import { Timeline } from './timeline/timeline.tsx';
import { TreeView } from './tree/tree_view.tsx';
import { capitalized, Notice } from './ui/controls.tsx';

// The simulator is larger than the rest of the page's code, so it comes only when it is wanted.
function ArduinoOnDemand(state: State) {
  const [loaded, setLoaded] = useState<typeof import('./arduino/arduino.tsx') | 'failed'>();
  useEffect(() => {
    import('./arduino/arduino.tsx').then(setLoaded, () => setLoaded('failed'));
  }, []);
  if (loaded === 'failed') {
    return <Notice>The simulator could not be loaded. Reload the page.</Notice>;
  }
  return loaded ? <loaded.Arduino {...state} /> : <h1 class="quiet">Loading the simulator…</h1>;
}

const COMPONENTS: Record<View, FunctionComponent<State>> = {
  play: Play,
  timeline: Timeline,
  tree: TreeView,
  arduino: ArduinoOnDemand,
};

export function App(state: State) {
  const { link, notice } = state;
  const Current = COMPONENTS[link.view];
  useEffect(() => {
    document.title = `${capitalized(link.view)} · oxo`;
  }, [link.view]);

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
            <a
              key={view}
              href={formatLink({ ...link, view })}
              aria-current={view === link.view ? 'page' : undefined}
            >
              {capitalized(view)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {notice && <Notice onDismiss={() => notify()}>{notice}</Notice>}
        <Current {...state} />
      </main>
      <footer>
        Everything runs in your browser. <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}
