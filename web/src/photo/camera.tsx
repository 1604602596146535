import { useEffect, useRef, useState } from 'preact/hooks';
import { sentence } from '../sentence.ts';
import { Button } from '../ui/controls.tsx';
import { endLive, openPicture, refuse, showFrame } from './photo_store.ts';
import { pixelsOf } from './picture.ts';
import { follow } from './reader.ts';

const CAUSES: Record<string, string> = {
  NotAllowedError: 'The camera was refused. Allow it in the browser’s settings for this site',
  NotFoundError: 'No camera was found. Connect one',
  // Without HTTPS there is no navigator.mediaDevices.
  TypeError: 'A browser opens the camera only over HTTPS. Use such an address',
};

/** Enough for a gomoku board, and few enough for several frames a second on a phone. */
const FRAME_SIDE = 960;
const FRAME_PAUSE_MS = 60;

interface Props {
  /** It follows a game, and does not wait to take one photo. */
  follows: boolean;
  /** The game has been found, and the view shows it in place of the video. */
  isLive: boolean;
  onClose: () => void;
}

export function Camera({ follows, isLive, onClose }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const [ready, setReady] = useState(false);

  useEffect(() => {
    const wanted = { video: { facingMode: 'environment', width: { ideal: 1920 } } };
    const opening = Promise.resolve().then(() => navigator.mediaDevices.getUserMedia(wanted));
    opening.then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
        stream.getVideoTracks()[0]?.addEventListener('ended', () => {
          refuse('The camera has stopped. Connect it, and start it again.');
          onClose();
        });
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

  useEffect(() => {
    if (!follows || !ready) return;
    let isStopped = false;
    async function frame() {
      await new Promise((resume) => setTimeout(resume, FRAME_PAUSE_MS));
      const source = video.current;
      if (isStopped || !source) return undefined;
      return pixelsOf(source, source.videoWidth, source.videoHeight, FRAME_SIDE);
    }
    follow(frame, (pixels, followed) => isStopped || showFrame(pixels, followed)).catch((error) => {
      if (isStopped) return;
      refuse(sentence(error));
      onClose();
    });
    return () => {
      isStopped = true;
      endLive();
    };
  }, [follows, ready, onClose]);

  function shoot() {
    const frame = video.current;
    if (frame) openPicture(pixelsOf(frame, frame.videoWidth, frame.videoHeight));
    onClose();
  }
  return (
    <div class={isLive ? 'unseen' : 'stack camera'}>
      <video
        ref={video}
        aria-label="What the camera sees"
        muted
        playsInline
        // A browser pauses a video that plays by itself once it is out of sight.
        onLoadedMetadata={({ currentTarget }) => currentTarget.play().catch(() => {})}
        onPlaying={() => setReady(true)}
      />
      {follows && !isLive && (
        <p role="status">Looking for the board. Keep all of it in sight, and the camera still.</p>
      )}
      {!follows && (
        <div class="row">
          <Button kind="primary" unavailable={!ready} onClick={shoot}>
            Read this board
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      )}
    </div>
  );
}
