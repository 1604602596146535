import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { openPicture, refuse } from './photo_store.ts';
import { pixelsOf } from './picture.ts';

const CAUSES: Record<string, string> = {
  NotAllowedError: 'The camera was refused. Allow it in the browser’s settings for this site',
  NotFoundError: 'No camera was found. Connect one',
  // Without HTTPS there is no navigator.mediaDevices.
  TypeError: 'A browser opens the camera only over HTTPS. Use such an address',
};

export function Camera({ onClose }: { onClose: () => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [ready, setReady] = useState(false);

  useEffect(() => {
    const wanted = { video: { facingMode: 'environment', width: { ideal: 1920 } } };
    const opening = Promise.resolve().then(() => navigator.mediaDevices.getUserMedia(wanted));
    opening.then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
      },
      ({ name }: Error) => {
        const cause = CAUSES[name] ?? 'The camera did not start. Close other programs that use it';
        refuse(`${cause}, or press “Choose a picture”.`);
        onClose();
      },
    );
    const stop = (stream: MediaStream) => {
      for (const track of stream.getTracks()) track.stop();
    };
    return () => void opening.then(stop, () => {});
  }, [onClose]);

  function shoot() {
    const frame = video.current;
    if (frame) openPicture(pixelsOf(frame, frame.videoWidth, frame.videoHeight));
    onClose();
  }
  return (
    <div class="stack camera">
      <video
        ref={video}
        aria-label="What the camera sees"
        autoPlay
        muted
        playsInline
        onPlaying={() => setReady(true)}
      />
      <div class="row">
        <Button kind="primary" unavailable={!ready} onClick={shoot}>
          Read this board
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </div>
  );
}
