import type { ArgsOf } from '../../../protocol/operations.ts';
import { workerRegistration } from '../../platform/worker.ts';

type Subscription = NonNullable<ArgsOf<'setPlayerAlerts'>[1]['push']>;

const SUBSCRIBE_WITHIN_MS = 20_000;
const UNREACHABLE =
  'This browser could not reach its push service. It needs the internet, and not a private window.';

async function subscription(pushKey: string, renew: boolean): Promise<Subscription | string> {
  if (!(await workerRegistration())) return UNREACHABLE;
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = Uint8Array.from(atob(pushKey.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  // Other games on this phone share the subscription, so it is replaced only when it is of no more use.
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (renew || oldKey.join() !== key.join()) await old?.unsubscribe();
  return (
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })
  ).toJSON() as Subscription;
}

/** This browser's subscription, or a sentence on why there is none. Call it straight from a tap, as iOS demands. */
export async function subscribe(pushKey: string, renew: boolean): Promise<Subscription | string> {
  if ((await Notification.requestPermission()) !== 'granted') return 'Notifications were not allowed.';
  const late = new Promise<string>((resolve) => setTimeout(resolve, SUBSCRIBE_WITHIN_MS, UNREACHABLE));
  return Promise.race([subscription(pushKey, renew).catch(() => UNREACHABLE), late]);
}
