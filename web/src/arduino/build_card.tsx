import { download } from '../download.ts';
import type { Sketch } from '../link.ts';
import { sentence } from '../sentence.ts';
import { reportFault } from '../store.ts';
import { Icon } from '../ui/icon.tsx';
import { ABOUT } from './sketches.ts';

/** From the build guide, by the name of a wiring picture. See site/guide.ts. */
declare const WIRINGS: Record<string, { parts: string[]; description: string; section: string }>;

export function BuildCard({ sketch }: { sketch: Sketch }) {
  const { picture = '' } = ABOUT[sketch];
  const wiring = WIRINGS[picture];
  const files = [
    [`${sketch}.hex`, 'to upload as it is'],
    [`${sketch}.ino`, 'the sketch in one file'],
    ['Oxo.zip', 'the library, with the guide'],
  ];
  return (
    <section class="card build" aria-label="Build it">
      <div class="stack">
        <h2>Build it</h2>
        <ul class="parts-list" aria-label="Parts">
          {['1 Arduino Uno, with its USB cable', ...(wiring?.parts ?? [])].map((part) => (
            <li key={part}>{part}</li>
          ))}
        </ul>
        <ul class="downloads">
          <li>
            <a href={`guide/arduino.html#${wiring?.section ?? ''}`}>
              <Icon name="book" />
              <strong>The build guide</strong> <span class="quiet">step by step</span>
            </a>
          </li>
          {files.map(([name, purpose]) => (
            <li key={name}>
              <a href={`firmware/${name}`} download={name} onClick={save}>
                <Icon name="download" />
                <strong>{name}</strong> <span class="quiet">{purpose}</span>
              </a>
            </li>
          ))}
        </ul>
        <p class="quiet">It has run in simulation only: nobody has yet tried it on a real board.</p>
      </div>
      {wiring && (
        <a href={`guide/images/${picture}`}>
          <img src={`guide/images/${picture}`} alt={`Wiring: ${wiring.description}`} />
        </a>
      )}
    </section>
  );
}

// A browser may fetch a download past the service worker, which would fail without a network.
async function save(event: MouseEvent) {
  event.preventDefault();
  const { href, download: name } = event.currentTarget as HTMLAnchorElement;
  try {
    const address = URL.createObjectURL(
      new Blob([await download(href)], { type: 'application/octet-stream' }),
    );
    Object.assign(document.createElement('a'), { href: address, download: name }).click();
  } catch (error) {
    reportFault(sentence(error));
  }
}
