import { instructionFor, pictureInWords } from './matrix_meanings.ts';
import type { Colour } from './messages.ts';
import { type PartProps, unlit } from './parts.tsx';
import { PushButton } from './push_button.tsx';

const BUTTONS = ['Left', 'Drop', 'Right'];
const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight'];

// The sketch's brightest is 24, and the eye makes much of a faint LED.
const glow = (channel: number) => Math.round(255 * Math.sqrt(Math.min(channel / 24, 1)));

function light(colour: Colour): string {
  const [red = 0, green = 0, blue = 0] = colour.map(glow);
  // A screen's pure blue is far darker than an LED's.
  return `rgb(${red} ${Math.max(green, 0.45 * blue)} ${blue})`;
}

export function MatrixBoard({ frame, waiting, report, press }: PartProps) {
  const leds = frame?.matrix ?? unlit(64);

  function onKeyDown(event: KeyboardEvent) {
    const button = KEYS.indexOf(event.key);
    if (button < 0 || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    press(button, true);
    press(button, false);
  }

  return (
    <div class="led-panel">
      <fieldset class="matrix-board" aria-label="Connect Four board" onKeyDown={onKeyDown}>
        <div class="matrix" role="img" aria-label={frame ? pictureInWords(leds) : 'Unlit'}>
          {leds.map((colour, led) => (
            <span key={led} style={{ background: light(colour) }} />
          ))}
        </div>
        <div class="matrix-buttons">
          {BUTTONS.map((name, button) => (
            <PushButton
              key={name}
              label={name}
              repeats={name !== 'Drop' || undefined}
              onChange={(down) => press(button, down)}
            >
              <span class="legend-print">{name}</span>
            </PushButton>
          ))}
        </div>
      </fieldset>
      <p role="status">{frame ? instructionFor(leds, report, frame.isScrambled) : waiting}</p>
    </div>
  );
}
