import { useEffect, useState } from 'preact/hooks';
import type { ServerInfo } from '../../protocol/messages.ts';
import { callApi } from '../platform/api.ts';
import { stored } from '../platform/storage.ts';

const chosen = stored('origin', '');

export interface Origins {
  /** The one that links carry. Undefined until the server has answered, so that no QR code is shown for `localhost`. */
  origin: string | undefined;
  all: readonly string[];
  choose: (origin: string) => void;
}

/** The addresses at which other devices can reach this server. */
export function useOrigins(): Origins {
  const [all, setAll] = useState<readonly string[]>([]);
  useEffect(() => {
    void callApi<ServerInfo>('GET', '/server').then((answer) =>
      setAll(answer.ok && answer.value.origins.length > 0 ? answer.value.origins : [location.origin]),
    );
  }, []);
  return { origin: all.includes(chosen.value) ? chosen.value : all[0], all, choose: chosen.set };
}

/** An address as one would type it. */
export function withoutScheme(url: string): string {
  return url.replace(/^https?:\/\//, '');
}
