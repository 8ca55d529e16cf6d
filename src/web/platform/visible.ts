import { type ReadonlySignal, signal } from '@preact/signals';

const shown = signal(!document.hidden);
addEventListener('visibilitychange', () => {
  shown.value = !document.hidden;
});

export const pageVisible: ReadonlySignal<boolean> = shown;
