import './styles/tokens.css';
import './styles/base.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './styles/large-text.css';
import './styles/print.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './App.tsx';
import { keepSoundUnlocked } from './alerts/sound.ts';
import { isolateRightToLeft } from './kit/bidi.ts';
import { loadRestWhenIdle } from './kit/lazy.tsx';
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
keepFocus();
isolateRightToLeft();
keepSoundUnlocked();
render(<App />, document.getElementById('app') ?? document.body);
loadRestWhenIdle();
startWorker();
