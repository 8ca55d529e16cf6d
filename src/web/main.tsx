import './styles/tokens.css';
import './styles/base.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './styles/print.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './App.tsx';
import { keepSoundUnlocked } from './alerts/sound.ts';
import { loadRestWhenIdle } from './kit/lazy.tsx';
import { theme } from './platform/preferences.ts';
import { followLinks } from './platform/router.ts';
import { startWorker } from './platform/worker.ts';

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
followLinks();
keepSoundUnlocked();
render(<App />, document.getElementById('app') ?? document.body);
loadRestWhenIdle();
startWorker();
