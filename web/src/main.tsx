import { render } from 'preact';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/game.css';
import './styles/print.css';
import { App } from './app.tsx';
import { firstHash, keepForOffline } from './offline/offline.tsx';
import { start } from './store.ts';
import { keepFocus } from './ui/focus.ts';
import { holdPressedControl } from './ui/scroll.ts';
import { dropRepeatedPresses } from './ui/single_click.ts';

dropRepeatedPresses();
holdPressedControl();
keepFocus();
start(firstHash(), (state) => {
  document.getElementById('starting')?.remove();
  render(<App {...state} />, document.body);
}).then(keepForOffline, reportError); // starting.js shows the error.
