import { useCallback, useState } from 'preact/hooks';
import { Button, Heading, Notice } from '../ui/controls.tsx';
import { Camera } from './camera.tsx';
import { openPicture, refuse, usePhotoStore } from './photo_store.ts';
import './photo.css';
import { decode } from './picture.ts';
import { Placing } from './placing.tsx';
import { Seen } from './seen.tsx';

export function PhotoView() {
  const { photo, busy, refusal, live } = usePhotoStore();
  const [filming, setFilming] = useState<'photo' | 'game'>();
  const closeCamera = useCallback(() => setFilming(undefined), []);

  function film(subject: 'photo' | 'game') {
    refuse(undefined);
    setFilming(subject);
  }
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = ''; // Or the same file could not be picked again.
    closeCamera();
    if (file) openPicture(decode(file));
  }
  return (
    <>
      {photo || filming ? (
        <h1 class="unseen">Read a real board</h1>
      ) : (
        <Heading title="Read a real board">
          Photograph a Connect Four rack or a game on paper, upright and with every cell in sight,
          or paste or drop a screenshot. A camera that stays on the board follows the game. The
          picture never leaves your device.
        </Heading>
      )}
      <div class="row">
        <Button kind={photo || filming ? undefined : 'primary'} onClick={() => film('photo')}>
          Take a photo
        </Button>
        <Button onClick={filming === 'game' ? closeCamera : () => film('game')}>
          {filming === 'game' ? 'Stop following' : 'Follow a game'}
        </Button>
        <label class="button">
          <input
            type="file"
            accept="image/*"
            class="overlay"
            onChange={(event) => choose(event.currentTarget)}
          />
          Choose a picture
        </label>
        {busy && <progress aria-label="Reading the picture" />}
      </div>
      {refusal && <Notice onDismiss={() => refuse(undefined)}>{refusal}</Notice>}
      {filming && (
        <Camera follows={filming === 'game'} isLive={Boolean(live)} onClose={closeCamera} />
      )}
      {(!filming || live) &&
        photo &&
        (photo.reading && !photo.placing ? (
          <Seen photo={photo} reading={photo.reading} live={live} />
        ) : (
          <Placing photo={photo} />
        ))}
    </>
  );
}
