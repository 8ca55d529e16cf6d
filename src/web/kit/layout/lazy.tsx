import { computed, effect, signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { download, downloadAgain } from '../../platform/download.ts';
import { Banner } from './Banner.tsx';

/** Long enough for the seat to be taken and the first turn shown before anything else uses the connection. */
const IDLE_AFTER_MS = 3000;
const RETRY_EVERY_MS = 2000;

/** Resolves to whether the code is here. */
type Load = () => Promise<boolean>;

/** What is still to be fetched while the phone is idle. */
const queue = signal<readonly Load[]>([]);

/** Every lazy component so far. It grows as code arrives. */
const everything: Load[] = [];

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Has its code fetched while the phone is idle. */
  fetchAhead(): void;
}

/**
 * A component whose code is fetched when it is first drawn, or earlier by `loadRestWhenIdle`.
 * `ahead: false` is for a layer of the game that many tables do without, and `quiet` for a part that draws nothing until it is here.
 */
export function lazy<Props extends object>(
  fetchCode: () => Promise<ComponentType<Props>>,
  { ahead = true, quiet = false }: { ahead?: boolean; quiet?: boolean } = {},
): Lazy<Props> {
  const state = signal<ComponentType<Props> | 'loading' | 'failed'>('loading');
  const load = async (fetcher: typeof download = download): Promise<boolean> => {
    if (typeof state.peek() !== 'string') return true;
    const code = await fetcher(fetchCode);
    if (typeof state.peek() === 'string') state.value = code ?? 'failed';
    return code !== undefined;
  };
  everything.push(load);
  const fetchAhead = (): void => {
    if (!queue.peek().includes(load)) queue.value = [...queue.peek(), load];
  };
  if (ahead) fetchAhead();

  function Screen(props: Props): JSX.Element | null {
    const Loaded = state.value;
    const failed = Loaded === 'failed';
    useEffect(() => {
      void load();
      const timer = failed ? setInterval(() => load(downloadAgain), RETRY_EVERY_MS) : undefined;
      return () => clearInterval(timer);
    }, [failed]);
    if (quiet && typeof Loaded === 'string') return null;
    if (Loaded === 'loading')
      return (
        <p class="page hint loading" role="status">
          Loading…
        </p>
      );
    if (Loaded !== 'failed') return <Loaded {...props} />;
    return <Banner bad text="This could not be loaded. It will appear as soon as the connection is back." />;
  }
  return Object.assign(Screen, { fetchAhead });
}

/** Fetches the other screens one by one, so that they open at once, and also once the connection is gone. */
export function loadRestWhenIdle(): void {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  const first = computed(() => queue.value[0]);
  const next = async (): Promise<void> => {
    if (!navigator.onLine) return addEventListener('online', next, { once: true });
    await first.peek()?.();
    queue.value = queue.peek().slice(1);
  };
  setTimeout(() => effect(() => void (first.value && whenIdle(next))), IDLE_AFTER_MS);
}

/** Fetches every screen now, for a page that may have to do without its server. Resolves to whether all have come. */
export async function loadEverything(): Promise<boolean> {
  for (const load of everything) if (!(await load())) return false;
  return true;
}
