import { useLayoutEffect } from 'preact/hooks';
import type { Sketch } from '../link.ts';
import type { State } from '../store.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { Bench, useRedraw, useSession } from './bench.tsx';
import { RESTORING, STARTING } from './captions.ts';
import { MatrixBoard } from './matrix_board.tsx';
import { LcdBoard, LedBoard, type PartProps } from './parts.tsx';
import { SimulatedUno } from './simulated_uno.ts';
import { ABOUT } from './sketches.ts';

// An Uno that is out of sight is only paused, so its game is there to come back to.
const unos = new Map<Sketch, SimulatedUno>();

export function SimulatedBench(state: State) {
  const { sketch } = state.link;
  const { circuit, guide, hint } = ABOUT[sketch];
  const redraw = useRedraw();
  const uno = unos.get(sketch) ?? new SimulatedUno(sketch);
  unos.set(sketch, uno);
  const { session, frame, failure } = uno;
  useSession(session);
  useLayoutEffect(() => {
    uno.setWatched(true);
    return () => uno.setWatched(false);
  }, [uno]);

  function restart() {
    unos.delete(sketch);
    redraw();
  }

  const waiting = uno.isRestoring ? RESTORING : STARTING;
  const part: PartProps = {
    frame: uno.isRestoring ? undefined : frame,
    waiting: failure ? '' : waiting,
    report: session.report,
    press: (button, down) => uno.press(button, down),
  };
  return (
    <Bench {...{ state, session, circuit, guide, hint }} hasSetUp={circuit === 'leds'}>
      {failure && (
        <>
          <Notice>{failure}</Notice>
          <Button onClick={restart}>Start it again</Button>
        </>
      )}
      <div class="parts" data-restoring={uno.isRestoring || undefined}>
        {circuit === 'leds' && <LedBoard {...part} />}
        {circuit === 'matrix' && <MatrixBoard {...part} />}
        {circuit === 'lcd' && <LcdBoard {...part} />}
        <wokwi-arduino-uno
          ledPower={frame !== undefined}
          ledTX={Boolean(frame?.serial.length)}
          onbutton-press={() => session.reset()}
        />
      </div>
    </Bench>
  );
}
