import './kit/styles/tokens.css';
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
followLinks();
catchDoubleTaps();
keepFocus();
isolateRightToLeft();
keepSoundUnlocked();
render(<App />, document.getElementById('app') ?? document.body);
loadRestWhenIdle();
startWorker();
