// Says why the page does not start. The build puts this into index.html, so it runs where other
// scripts are refused, and it is written for browsers that are too old for the rest.

const BROWSERS = 'It needs Safari 16.4, Chrome 111, Firefox 126 or a later one.';

function explain(cause) {
  const message = document.querySelector('#starting p');
  if (!message) return;
  message.setAttribute('role', 'alert');
  message.textContent = `oxo cannot start: ${cause}`;
}

function explainScript(address) {
  const unreachable = () =>
    explain('its script could not be loaded. Check the connection, and reload.');
  fetch(address).then((response) => {
    const type = response.headers.get('Content-Type') || 'no type';
    if (!response.ok || /javascript/.test(type)) return unreachable();
    explain(
      `this server sends scripts as ${type}. Have it send .js files as text/javascript, or use “oxo serve”.`,
    );
  }, unreachable);
}

function explainError({ target, error, message }) {
  if (target instanceof HTMLScriptElement) explainScript(target.src);
  else if (target !== window) return;
  else if (error && error.name === 'Error') explain(`${error.message}, and reload.`);
  else explain(`this browser refused it (${message}). ${BROWSERS}`);
}

function obstacle() {
  if (location.protocol === 'file:') {
    return 'a browser will not run it from a file. Use “oxo serve”, or run “python3 -m http.server” in this folder, and open the address that it prints.';
  }
  if (typeof WebAssembly !== 'object') {
    return `this browser has no WebAssembly, or has it turned off, as in Lockdown Mode. ${BROWSERS}`;
  }
  return undefined;
}

if (obstacle()) explain(obstacle());
else addEventListener('error', explainError, true);
