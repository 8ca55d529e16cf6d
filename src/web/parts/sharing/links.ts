/** Links that carry a thing in their fragment, which browsers send to no server and so to no log. */
import { useEffect, useState } from 'preact/hooks';
import { type LinkKind, packedIn } from '../../../common/packing.ts';
import { HAS_SERVER } from '../../platform/build.ts';

export function linkWith(packed: string, { path }: LinkKind, origin: string): string {
  return HAS_SERVER ? `${origin}${path}#${packed}` : `${origin}${location.pathname}#${path}?${packed}`;
}

/** What the page's own address carries, still packed. A second link that is opened in the same tab replaces the first. */
export function useReceived(kind: LinkKind): string {
  const [address, setAddress] = useState(location.href);
  useEffect(() => {
    const follow = (): void => setAddress(location.href);
    // The address may have changed since the page was drawn.
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return packedIn(address, kind) ?? '';
}
