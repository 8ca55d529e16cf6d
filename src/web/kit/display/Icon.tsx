import type { JSX } from 'preact';
import markUrl from '../mark.svg';

const PATHS = {
  back: 'M14 5l-7 7 7 7',
  forward: 'M10 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  undo: 'M8 5L4 9l4 4M5 9h11l4 3v4l-4 3h-5',
  redo: 'M16 5l4 4-4 4M19 9H8l-4 3v4l4 3h5',
  options:
    'M10 3h4l1 3 3-.5 2.5 3.5-2 3 2 3-2.5 3.5-3-.5-1 3h-4l-1-3-3 .5L3.5 15l2-3-2-3L6 5.5 9 6zM12 9.5l2.2 1.3v2.4L12 14.5l-2.2-1.3v-2.4z',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  turn: 'M12 2.5l8.5 5v9l-8.5 5-8.5-5v-9zM12 7.5V12l3 2',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  rules: 'M12 7L9 5H3v13h6l3 2 3-2h6V5h-6zM12 7v12',
  units: 'M9 3h6v5H9zM4 8h16v5h-4v-2H8v2H4zM9 12l-2 9M15 12l2 9',
  field: 'M12 3l6 9v5l-3 4H9l-3-4v-5l3-3 1 3z',
  chart: 'M4 20h16M7 16v-5M12 16V5M17 16V9',
  players: 'M7 5h5v6H7zM3 20v-3l3-2h7l3 2v3M16 5h2v6h-2M19 15l2 2v3',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  bell: 'M4 17l2-3V8l4-4h4l4 4v6l2 3zM10 21h4',
  muted: 'M4 9h4l5-4v14l-5-4H4zM17 10l4 4M21 10l-4 4',
  phone: 'M7 3h10v18H7zM11 17h2',
  tv: 'M3 5h18v12H3zM8 21h8',
  invite: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v1M14 20h1M19 19h1v1h-1z',
  key: 'M4 9l3-2 4 2v6l-4 2-3-2zM11 12h10v4M17 12v3',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 5l12 7-12 7z',
  skip: 'M5 6l9 6-9 6zM19 6v12',
  download: 'M12 4v10M7 10l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  edit: 'M4 20v-4L16 4l4 4L8 20z',
  blast: 'M12 8l4 4-4 4-4-4zM12 2v3M12 19v3M2 12h3M19 12h3',
  secret: 'M5 11h14v9H5zM8 11V7l2-3h4l2 3v4',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Mark({ size }: { size: number }): JSX.Element {
  return <img src={markUrl} alt="" width={size} height={size} />;
}
