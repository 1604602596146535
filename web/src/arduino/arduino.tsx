import { useLayoutEffect, useReducer } from 'preact/hooks';
import { hasGame, type Link, SKETCHES, type Sketch } from '../link.ts';
import { go, type State } from '../store.ts';
import { BringBack } from '../ui/bring_back.tsx';
import { Button, Choice, Heading, Notice } from '../ui/controls.tsx';
import './arduino.css';
import { BuildCard } from './build_card.tsx';
import { modeOf } from './led_meanings.ts';
import { MatrixBoard } from './matrix_board.tsx';
import { SerialMonitor } from './monitor.tsx';
import { LcdBoard, LedBoard } from './parts.tsx';
import { Session } from './session.ts';
import { ABOUT } from './sketches.ts';

// An Uno that is out of sight is only paused, so its game is there to come back to.
const sessions = new Map<Sketch, Session>();

function useSession(link: Link) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const session = sessions.get(link.sketch) ?? new Session(link.sketch);
  sessions.set(link.sketch, session);
  useLayoutEffect(() => {
    session.watch(redraw);
    return () => session.watch();
  }, [session]);
  useLayoutEffect(() => session.follow());

  function restart() {
    sessions.delete(link.sketch);
    redraw();
  }
  return { session, restart };
}

function relationInWords({ relation, played }: Session, link: Link): string {
  if (!played) return 'A demo stays on the Uno.';
  const level = `The level is ${played.start.level}.`;
  if (relation === 'shared') return `${level} This game is also the one in the other views.`;
  if (!hasGame(link))
    return `${level} Once you move, this game is also the one in the other views.`;
  const why = relation === 'declined' ? 'would have answered otherwise in' : 'did not play';
  return `The Uno ${why} the game in the other views, so it has one of its own. Yours is kept until you move here.`;
}

function Bench({ link, replaced }: State) {
  const { circuit, protocol, guide, hint } = ABOUT[link.sketch];
  const { session, restart } = useSession(link);
  const { frame, failure } = session;
  const press = (button: number, down: boolean) => session.press(button, down);
  const isSettingUp = frame?.leds && modeOf(frame.leds) === 'set-up';

  return (
    <div class="columns bench" data-circuit={circuit}>
      <section class="card" aria-label="The circuit">
        {failure && (
          <>
            <Notice>{failure}</Notice>
            <Button onClick={restart}>Start it again</Button>
          </>
        )}
        <div class="parts">
          {frame?.leds && <LedBoard leds={frame.leds} press={press} />}
          {frame?.matrix && <MatrixBoard leds={frame.matrix} press={press} />}
          {frame?.screen && <LcdBoard screen={frame.screen} press={press} />}
          <wokwi-arduino-uno
            ledPower={frame !== undefined}
            ledTX={Boolean(frame?.serial.length)}
            onbutton-press={() => session.reset()}
          />
        </div>
        <div class="row">
          <Button icon="reset" onClick={() => session.reset()}>
            Reset
          </Button>
          {circuit === 'leds' && (
            <Button onClick={() => (isSettingUp ? session.cancelSetUp() : session.type('setup'))}>
              {isSettingUp ? 'Cancel set-up' : 'Set up the wiring'}
            </Button>
          )}
        </div>
      </section>
      <div class="stack">
        {hint && (
          <SerialMonitor lines={session.lines} hint={hint} onLine={(line) => session.type(line)} />
        )}
        <p>{guide}</p>
        {protocol && <p class="quiet relation">{relationInWords(session, link)}</p>}
        <BringBack replaced={replaced} />
      </div>
    </div>
  );
}

export function Arduino(state: State) {
  const { sketch } = state.link;
  return (
    <>
      <Heading title="An Uno, without the Uno">The real firmware runs on a simulated chip.</Heading>
      <div class="sketches">
        <Choice
          label="Sketch"
          options={SKETCHES.map((name) => [name, name] as const)}
          value={sketch}
          onChange={(next) => go({ sketch: next })}
        />
      </div>
      <Bench key={sketch} {...state} />
      <BuildCard sketch={sketch} />
    </>
  );
}
