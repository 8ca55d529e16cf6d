import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Banner } from './Page.tsx';

/** Long enough for the seat to be taken and the first turn shown before anything else uses the connection. */
const IDLE_AFTER_MS = 3000;

const loaders: (() => Promise<void>)[] = [];

/** A component whose code is fetched when it is first drawn, or earlier by `loadRestWhenIdle`. */
export function lazy<Props extends object>(
  fetchCode: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const state = signal<ComponentType<Props> | 'loading' | 'failed'>('loading');
  const load = async (): Promise<void> => {
    if (typeof state.peek() === 'string') state.value = await fetchCode().catch(() => 'failed' as const);
  };
  loaders.push(load);

  return function Lazy(props: Props): JSX.Element {
    useEffect(() => void load(), []);
    const Loaded = state.value;
    if (Loaded === 'loading') return <p class="page hint">Loading…</p>;
    if (Loaded !== 'failed') return <Loaded {...props} />;
    return (
      <Banner bad text="This screen could not be loaded. Check the connection.">
        <Button onClick={() => location.reload()}>Reload</Button>
      </Banner>
    );
  };
}

/** Fetches the other screens one by one, so that they open at once, and also once the connection is gone. */
export function loadRestWhenIdle(): void {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  const next = (): void => {
    if (navigator.onLine)
      void loaders
        .shift()?.()
        .then(() => whenIdle(next));
    else addEventListener('online', next, { once: true });
  };
  setTimeout(() => whenIdle(next), IDLE_AFTER_MS);
}
