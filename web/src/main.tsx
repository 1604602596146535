import { render } from 'preact';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/print.css';
import { App } from './app.tsx';
import { firstHash, keepForOffline } from './offline/offline.tsx';
import { dropRepeatedPresses } from './single_click.ts';
import { start } from './store.ts';

dropRepeatedPresses();
start(firstHash(), (state) => {
  document.getElementById('starting')?.remove();
  render(<App {...state} />, document.body);
}).then(keepForOffline, reportError); // starting.js shows the error.
