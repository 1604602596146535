import { useLayoutEffect } from 'preact/hooks';
import { SKETCHES } from '../link.ts';
import { go, type State } from '../store.ts';
import { Choice, Heading } from '../ui/controls.tsx';
import './arduino.css';
import { useRedraw } from './bench.tsx';
import { BuildCard } from './build_card.tsx';
import { ownUno, watchOwnUno } from './own_uno.ts';
import { OwnUnoCard } from './own_uno_card.tsx';
import { RealBench } from './real_bench.tsx';
import { SimulatedBench } from './simulated_bench.tsx';

export function Arduino(state: State) {
  const { sketch } = state.link;
  const redraw = useRedraw();
  useLayoutEffect(() => {
    watchOwnUno(redraw);
    return () => watchOwnUno();
  }, [redraw]);
  const own = ownUno();

  return (
    <>
      {own.connected ? (
        <Heading title="Your own Uno">Choose a sketch here only to upload it.</Heading>
      ) : (
        <Heading title="An Uno, without the Uno">
          The real firmware runs on a simulated chip.
        </Heading>
      )}
      <div class="sketches">
        <Choice
          label="Sketch"
          options={SKETCHES.map((name) => [name, name] as const)}
          value={sketch}
          onChange={(next) => go({ sketch: next })}
        />
      </div>
      {own.connected ? (
        <RealBench state={state} session={own.connected.session} />
      ) : (
        <SimulatedBench key={sketch} {...state} />
      )}
      <OwnUnoCard sketch={sketch} own={own} />
      <BuildCard sketch={sketch} />
    </>
  );
}
