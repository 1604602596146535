import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { State } from '../store.ts';
import { BringBack } from '../ui/bring_back.tsx';
import { Button } from '../ui/controls.tsx';
import { relationInWords } from './captions.ts';
import { SerialMonitor } from './monitor.tsx';
import type { Session } from './session.ts';

export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Draws each change of the session, and gives its Uno each change of the page's game. */
export function useSession(session: Session) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    session.onChange = redraw;
    return () => {
      session.onChange = undefined;
    };
  }, [session, redraw]);
  useLayoutEffect(() => session.follow());
}

interface Props {
  state: State;
  session: Session;
  /** For the style sheet. */
  circuit: string;
  guide: string;
  hint: string;
  hasSetUp?: boolean;
  /** The board. */
  children: ComponentChildren;
}

/** A board, simulated or real, beside its Serial Monitor. */
export function Bench({ state, session, circuit, guide, hint, hasSetUp, children }: Props) {
  const { settingUp } = session.report;
  return (
    <div class="columns bench" data-circuit={circuit}>
      <section class="card" aria-label="The circuit">
        {children}
        <div class="row">
          <Button icon="reset" onClick={() => session.reset()}>
            Reset
          </Button>
          {(hasSetUp || settingUp) && (
            <Button
              unavailable={session.isRestoring}
              onClick={() => (settingUp ? session.cancelSetUp() : session.type('setup'))}
            >
              {settingUp ? 'Cancel set-up' : 'Set up the wiring'}
            </Button>
          )}
        </div>
      </section>
      <div class="stack">
        <SerialMonitor
          lines={session.lines}
          hint={hint}
          isRestoring={session.isRestoring}
          onLine={(line) => session.type(line)}
        />
        <p>{guide}</p>
        {session.game && <p class="quiet relation">{relationInWords(session, state.link)}</p>}
        <BringBack replaced={state.replaced} />
      </div>
    </div>
  );
}
