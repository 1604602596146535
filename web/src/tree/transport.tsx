import type { Tree } from 'oxo-engine/internal';
import { useEffect, useState } from 'preact/hooks';
import { Button, Choice, Stepper } from '../ui/controls.tsx';
import type { IconName } from '../ui/icon.tsx';

const PACES = [
  [1800, 'Slow'],
  [600, 'Brisk'],
  [80, 'Fast'],
] as const;

interface Props {
  tree: Tree;
  step: number;
  /** Whether `tree` shows `step` yet. */
  ready: boolean;
  showWindow: boolean;
  onStep: (step: number) => void;
}

/** The sentence for a step, and the controls that move through the search. */
export function Transport({ tree, step, ready, showWindow, onStep }: Props) {
  const [running, setRunning] = useState(false);
  const [pause, setPause] = useState<number>(PACES[1][0]);
  const last = tree.last_step;

  useEffect(() => {
    if (!running || !ready) return;
    if (step >= last) return setRunning(false);
    const timer = setTimeout(() => onStep(step + 1), pause);
    return () => clearTimeout(timer);
  }, [running, ready, step, last, pause, onStep]);

  function runOrPause() {
    if (step === last) onStep(0);
    setRunning(!running);
  }

  function moveTo(target: number) {
    setRunning(false);
    onStep(target);
  }

  function jump(name: string, icon: IconName, target: number) {
    const unavailable = target === step || target < 0 || target > last;
    return (
      <Stepper icon={icon} unavailable={unavailable} onClick={() => moveTo(target)}>
        {name}
      </Stepper>
    );
  }

  return (
    <div class="transport">
      {/* At speed, a screen reader would fall ever further behind. */}
      <p class="sentence" role="status" aria-live={running && pause < 1000 ? 'off' : 'polite'}>
        {tree.sentence}
      </p>
      {showWindow && (
        <p class="window-words quiet">
          <span>
            <b>α = {tree.alpha}</b> {tree.alpha_words}
          </span>
          <span>
            <b>β = {tree.beta}</b> {tree.beta_words}
          </span>
        </p>
      )}
      <div class="row">
        <div class="row steps">
          <Button kind="primary" icon={running ? 'pause' : 'run'} onClick={runOrPause}>
            {running ? 'Pause' : 'Run'}
          </Button>
          {jump('First step', 'first', 0)}
          {jump('Previous step', 'back', step - 1)}
          {jump('Next step', 'next', step + 1)}
          {jump('Finish this position', 'over', tree.step_out)}
          {jump('Last step', 'last', last)}
        </div>
        <input
          type="range"
          aria-label="Step"
          max={last}
          value={step}
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
        />
        <span class="quiet counter">
          {(step + 1).toLocaleString('en')} of {(last + 1).toLocaleString('en')}
        </span>
        <Choice<number> label="Pace" options={PACES} value={pause} onChange={setPause} />
      </div>
    </div>
  );
}
