import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { callServer } from '../../link/http.ts';
import { HAS_SERVER } from '../../platform/build.ts';
import { stored } from '../../platform/storage.ts';

const chosen = stored('origin', '');

export interface Origins {
  /** The one that links carry. Undefined until the server has answered, so that no QR code is shown for `localhost`. */
  origin: string | undefined;
  all: readonly string[];
  choose: (origin: string) => void;
}

/** The addresses at which other devices can reach this server, or the static site's own. */
export function useOrigins(): Origins {
  const [all, setAll] = useState<readonly string[]>(HAS_SERVER ? [] : [location.origin]);
  useEffect(() => {
    if (!HAS_SERVER) return;
    void callServer('readServer').then((answer) =>
      setAll(answer instanceof Refusal || answer.origins.length === 0 ? [location.origin] : answer.origins),
    );
  }, []);
  return { origin: all.includes(chosen.value) ? chosen.value : all[0], all, choose: chosen.set };
}

/** An address as one would type it. */
export function withoutScheme(url: string): string {
  return url.replace(/^https?:\/\//, '');
}
