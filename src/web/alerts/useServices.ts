import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { AlertServices } from '../../protocol/alerts.ts';
import { type Answer, callApi } from '../platform/api.ts';
import { useSession } from '../session/context.ts';

const services = signal<Answer<AlertServices> | undefined>(undefined);

/** The ways in which this server can reach a locked phone. Undefined until it has answered. */
export function useServices(): Answer<AlertServices> | undefined {
  const { status } = useSession();
  // Asked again on each return, since the host may have restarted the server with --ntfy-url.
  useEffect(() => {
    void callApi<AlertServices>('GET', '/alerts').then((answer) => {
      if (answer.ok || !services.peek()?.ok) services.value = answer;
    });
  }, [status]);
  return services.value;
}
