import type { Sketch } from '../link.ts';
import { Button, Card, Notice } from '../ui/controls.tsx';
import { connect, disconnect, dismissFailure, type OwnUno } from './own_uno.ts';

function stateInWords({ uploading, uploaded, connected }: OwnUno): string {
  if (uploading?.stage === 'finding') return 'Looking for the bootloader…';
  if (uploading?.stage === 'writing') return `Writing ${uploading.sketch}…`;
  if (uploading) return `Reading ${uploading.sketch} back to check it…`;
  if (uploaded) return `${uploaded} was written and checked. The board is connected.`;
  return connected ? 'The board is connected.' : '';
}

export function OwnUnoCard({ sketch, own }: { sketch: Sketch; own: OwnUno }) {
  const { isBusy, uploading, connected, failure } = own;
  return (
    <Card title="Upload or connect">
      <p>
        Plug in an Uno or a Nano. <strong>Uploading replaces the program that is on it.</strong>{' '}
        Connecting only restarts it, and shows it here in place of the simulated one.
      </p>
      <div class="row">
        <Button kind="primary" icon="upload" unavailable={isBusy} onClick={() => connect(sketch)}>
          {`Upload ${sketch}`}
        </Button>
        <Button unavailable={isBusy} onClick={() => (connected ? disconnect() : connect())}>
          {connected ? 'Disconnect' : 'Connect'}
        </Button>
        <div class="upload">
          <p aria-live="polite">{stateInWords(own)}</p>
          {uploading && <progress aria-label="Upload" value={uploading.share} />}
        </div>
      </div>
      {failure && <Notice onDismiss={dismissFailure}>{failure}</Notice>}
    </Card>
  );
}
