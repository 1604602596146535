const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  first: 'M6 6v12M18 6l-7 6 7 6',
  back: 'm15 6-7 6 7 6',
  next: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  over: 'M4 16a8 8 0 0 1 15-3m1-6v6h-6',
  run: 'M8 5v14l11-7z',
  pause: 'M9 5v14m6-14v14',
  close: 'm6 6 12 12m0-12L6 18',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  reset: 'M5 5v5h5M5.5 10a7.5 7.5 0 1 1-.3 4.5',
  cut: 'M8.5 8 20 18M8.5 16 20 6M6 4a2.7 2.7 0 1 0 0 5.4A2.7 2.7 0 0 0 6 4m0 10.6a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4',
  book: 'M12 7v13M4 5c3-1 6 0 8 2 2-2 5-3 8-2v13c-3-1-6 0-8 2-2-2-5-3-8-2z',
  // A value has a shape as well as a colour.
  win: 'm12 6 7 12H5z',
  loss: 'm12 18 7-12H5z',
  draw: 'M5 8.5h14m-14 7h14',
  unknown: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.7-2 1.3-2 2.5m0 5v.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
