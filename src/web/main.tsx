import './kit/styles/tokens.css';
import { askHost } from './link/device/worker.ts';
import { HAS_SERVER } from './platform/build.ts';
import './kit/styles/base.css';
import './kit/styles/controls.css';
import './kit/styles/surfaces.css';
import './kit/styles/corners.css';
import './kit/styles/large-text.css';
import './kit/styles/print.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { catchDoubleTaps } from './kit/buttons/doubleTaps.ts';
import { catchMovedTaps } from './kit/buttons/movedTaps.ts';
import { isolateRightToLeft } from './kit/display/bidi.ts';
import { loadRestWhenIdle } from './kit/layout/lazy.tsx';
import { keepSoundUnlocked } from './parts/alerts/sound.ts';
import { keepFocus } from './platform/focus.ts';
import { theme } from './platform/preferences.ts';
import { followLinks } from './platform/router.ts';
import { title } from './platform/title.ts';
import { startWorker } from './platform/worker.ts';

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
effect(() => {
  document.title = title.value;
});
// Every game on the static site needs the room. It is fetched first, ahead of all that the service worker keeps.
const room = HAS_SERVER ? undefined : askHost('start');
followLinks();
// In this order, so that a click is on the right control by the time that it is shielded.
catchMovedTaps();
catchDoubleTaps();
keepFocus();
isolateRightToLeft();
keepSoundUnlocked();
render(<App />, document.getElementById('app') ?? document.body);
loadRestWhenIdle();
startWorker(room);
