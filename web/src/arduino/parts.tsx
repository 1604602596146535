import { useState } from 'preact/hooks';
import { moveFocus } from '../ui/arrow_keys.ts';
import { fontA00 } from './elements.ts';
import { instructionFor, meaningsOf } from './led_meanings.ts';
import type { Colour, Screen } from './messages.ts';
import { PushButton } from './push_button.tsx';

type Press = (button: number, down: boolean) => void;

// The sketch keeps its LEDs at a quarter of their power, which to the eye is already bright.
const glow = (channel: number) => Math.min(channel / 64, 1);

export function LedBoard({ leds, press }: { leds: Colour[]; press: Press }) {
  const [tabStop, setTabStop] = useState(0);
  const meanings = meaningsOf(leds);
  return (
    <div class="led-panel">
      <fieldset class="led-board" aria-label="LED board" onKeyDown={(event) => moveFocus(event, 3)}>
        {leds.map((colour, cell) => {
          const name = `${'abc'[cell % 3]}${3 - Math.floor(cell / 3)}`;
          const meaning = meanings[cell] ?? '';
          const [r, g, b] = colour.map(glow) as Colour;
          return (
            <PushButton
              key={name}
              label={`${name}, ${meaning}`}
              holdable={meaning === 'red' || meaning === 'blue'}
              tabIndex={cell === tabStop ? 0 : -1}
              onFocus={() => setTabStop(cell)}
              onChange={(down) => press(cell, down)}
            >
              <span
                class="led"
                style={{ '--light': `color(srgb ${r} ${g} ${b} / ${Math.max(r, g, b)})` }}
              >
                <wokwi-neopixel r={r} g={g} b={b} />
              </span>
              <span class="legend-print">
                {name} <b>{meaning.replace(/free|dark/, '').replace(', chosen', ' ✓')}</b>
              </span>
            </PushButton>
          );
        })}
      </fieldset>
      <p role="status">{instructionFor(leds)}</p>
    </div>
  );
}

// The element's font has the leftmost pixel in the lowest bit, and the display in the highest.
const mirrored = (row: number) =>
  [0, 1, 2, 3, 4].reduce((bits, x) => (bits << 1) | ((row >> x) & 1), 0);

/** The board that the sketch draws in home-made characters, read back from their top rows. */
function boardInWords(shapes: number[]): string {
  const names: Record<number, string> = { 17: 'X', 14: 'O', 31: 'cursor' };
  const row = (y: number) =>
    [0, 1, 2].map((x) => names[shapes[16 * x + 6 * y] ?? 0] ?? 'empty').join(' ');
  return [0, 1, 2].map(row).join(', ');
}

export function LcdBoard({
  screen: { characters, shapes },
  press,
}: {
  screen: Screen;
  press: Press;
}) {
  const font = fontA00.slice();
  font.set(shapes.map(mirrored));
  const text = String.fromCharCode(...characters.filter((code) => code >= 0x20));
  return (
    <div class="lcd-board">
      <div aria-hidden="true">
        <wokwi-lcd1602 characters={characters} font={font} />
      </div>
      <p class="unseen" role="status">
        {text.replace(/ +/g, ' ').trim()}. Board: {boardInWords(shapes)}
      </p>
      <div class="row">
        {['Back', 'Select', 'Next'].map((name, button) => (
          <PushButton
            key={name}
            label={name}
            repeats={name !== 'Select' || undefined}
            onChange={(down) => press(button, down)}
          >
            <span class="legend-print">{name}</span>
          </PushButton>
        ))}
      </div>
    </div>
  );
}
