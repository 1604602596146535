// The maker's own board. An upload and a connection go on under every view, until a reload.

import type { Sketch } from '../link.ts';
import { sentence } from '../sentence.ts';
import { reportFault, withdrawFault } from '../store.ts';
import { loadProgram } from './intel_hex.ts';
import type { RealUno } from './usb/real_uno.ts';
import type { Progress } from './usb/upload.ts';

type Usb = typeof import('./usb/index.ts');

export interface OwnUno {
  /** A port is being chosen, opened, written to or closed. */
  isBusy?: boolean;
  uploading?: Progress & { sketch: Sketch };
  uploaded?: Sketch;
  connected?: RealUno;
  failure?: string;
}

const NO_WEB_SERIAL =
  'this browser cannot reach a serial port. Open the page in Chrome or Edge on a computer, or download the .hex below and follow the build guide';
const NOT_SECURE =
  'a browser reaches serial ports only from a page on HTTPS or on 127.0.0.1. Open the page from such an address';
const NO_PORT =
  'no port was chosen. If your board was not in the list, try a cable that carries data; a clone may also need the driver for its CH340';
const NOT_ALLOWED =
  'the browser does not let this page use serial ports. Allow them in the site’s settings, and open the page in a tab of its own';
const NOT_LOADED =
  'the code for the serial port could not be loaded. Check the connection, and reload: your game is kept';
const UNPLUGGED = 'The board was unplugged. Plug it in and connect again: your game is kept.';

let state: OwnUno = {};
let onChange: (() => void) | undefined;
let pageFault: string | undefined;

export const ownUno = () => state;

export function watchOwnUno(listener?: () => void) {
  onChange = listener;
}

function set(next: OwnUno) {
  state = next;
  onChange?.();
}

/** For a failure that comes while the buttons may be out of sight. It stays until the next try. */
function failAcrossPage(failure: string) {
  set({});
  pageFault = failure;
  reportFault(failure);
}

export const dismissFailure = () => set({ ...state, failure: undefined });

async function choosePort(): Promise<SerialPort> {
  if (!navigator.serial) throw new Error(isSecureContext ? NO_WEB_SERIAL : NOT_SECURE);
  return navigator.serial.requestPort().catch((error: Error) => {
    throw new Error(error.name === 'NotFoundError' ? NO_PORT : NOT_ALLOWED);
  });
}

async function onLost(port: SerialPort) {
  if (state.connected?.port !== port) return;
  await state.connected.disconnect();
  failAcrossPage(UNPLUGGED);
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

async function write(usb: Usb, port: SerialPort, sketch: Sketch) {
  const report = (progress: Progress) => set({ isBusy: true, uploading: { ...progress, sketch } });
  report({ stage: 'finding', share: 0 });
  addEventListener('beforeunload', askBeforeLeaving);
  try {
    await usb.upload(port, await loadProgram(sketch), report);
  } finally {
    removeEventListener('beforeunload', askBeforeLeaving);
  }
}

/** Asks for a port unless one is connected, uploads the sketch if one is given, and connects. */
export async function connect(sketch?: Sketch) {
  if (state.isBusy) return;
  const { connected } = state;
  set({ isBusy: true, connected });
  if (pageFault) withdrawFault(pageFault);
  try {
    // A browser offers its ports only just after a press, so that comes before any download.
    const port = connected?.port ?? (await choosePort());
    const usb = await import('./usb/index.ts').catch(() => Promise.reject(new Error(NOT_LOADED)));
    await connected?.disconnect();
    if (sketch) await write(usb, port, sketch);
    set({ connected: await usb.RealUno.connect(port, () => onLost(port)), uploaded: sketch });
  } catch (error) {
    await connected?.disconnect();
    if (onChange) set({ failure: sentence(error) });
    else failAcrossPage(sentence(error));
  }
}

export async function disconnect() {
  const { connected } = state;
  set({ isBusy: true });
  await connected?.disconnect();
  set({});
}
