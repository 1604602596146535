import { useState } from 'preact/hooks';
import { moveFocus } from '../ui/arrow_keys.ts';
import { fontA00 } from './elements.ts';
import { holdingOpensMenu, instructionFor, meaningsOf } from './led_meanings.ts';
import type { Colour, Frame, Screen } from './messages.ts';
import type { Report } from './protocol.ts';
import { PushButton } from './push_button.tsx';

export interface PartProps {
  /** Without one the part is unlit, and says what it is `waiting` for. */
  frame?: Frame;
  waiting: string;
  report: Report;
  press: (button: number, down: boolean) => void;
}

export const unlit = (leds: number) => Array.from({ length: leds }, (): Colour => [0, 0, 0]);

const BLANK: Screen = { characters: Array(32).fill(0x20), shapes: Array(64).fill(0) };
const READING_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8];

// How long `LedBoard` wants a taken cell to be held.
const MENU_HOLD_MS = 2000;

// The sketch keeps its LEDs at a quarter of their power, which to the eye is already bright.
const glow = (channel: number) => Math.min(channel / 64, 1);

export function LedBoard({ frame, waiting, report, press }: PartProps) {
  const [tabStop, setTabStop] = useState(0);
  const { leds = unlit(9), ledOf = READING_ORDER, held } = frame ?? {};
  const cells = ledOf.map((led): Colour => leds[led] ?? [0, 0, 0]);
  const meanings = meaningsOf(cells);
  const isHoldable = (led: number) =>
    holdingOpensMenu(report) && /^(red|blue)$/.test(meanings[ledOf.indexOf(led)] ?? '');
  // A free cell is taken as soon as it is pressed, and holding it on opens nothing.
  const [holding, setHolding] = useState<number>();
  const share =
    held && held.button === holding && isHoldable(holding)
      ? held.milliseconds / MENU_HOLD_MS
      : undefined;
  const caption = share ? 'Keep holding for the levels.' : instructionFor(cells, report);

  function onChange(led: number, down: boolean) {
    setHolding(down && isHoldable(led) ? led : undefined);
    press(led, down);
  }

  return (
    <div class="led-panel">
      <fieldset class="led-board" aria-label="LED board" onKeyDown={(event) => moveFocus(event, 3)}>
        {leds.map((colour, led) => {
          const cell = ledOf.indexOf(led);
          const name = `${'abc'[cell % 3]}${3 - Math.floor(cell / 3)}`;
          const meaning = meanings[cell] ?? '';
          const [r, g, b] = colour.map(glow) as Colour;
          return (
            <PushButton
              key={led}
              label={`${name}, ${meaning}`}
              holdable={isHoldable(led)}
              tabIndex={led === tabStop ? 0 : -1}
              onFocus={() => setTabStop(led)}
              onChange={(down) => onChange(led, down)}
            >
              <span
                class="led"
                style={{ '--light': `color(srgb ${r} ${g} ${b} / ${Math.max(r, g, b)})` }}
              >
                <wokwi-neopixel r={r} g={g} b={b} />
              </span>
              {led === holding && share !== undefined && (
                <progress aria-label="Held" value={share} />
              )}
              <span class="legend-print">
                {name} <b>{meaning.replace(/free|dark/, '').replace(', chosen', ' ✓')}</b>
              </span>
            </PushButton>
          );
        })}
      </fieldset>
      <p role="status">{frame ? caption : waiting}</p>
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

export function LcdBoard({ frame, waiting, press }: PartProps) {
  const { characters, shapes } = frame?.screen ?? BLANK;
  const font = fontA00.slice();
  font.set(shapes.map(mirrored));
  const text = String.fromCharCode(...characters.filter((code) => code >= 0x20));
  return (
    <div class="lcd-board">
      <div aria-hidden="true">
        <wokwi-lcd1602 characters={characters} font={font} />
      </div>
      <p class={frame ? 'unseen' : 'waiting'} role="status">
        {frame ? `${text.replace(/ +/g, ' ').trim()}. Board: ${boardInWords(shapes)}` : waiting}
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
