/** Packs a catalog or unpacks one, away from the page. */

import { Refusal } from '../../../../common/refusal.ts';
import { packCatalog, unpackCatalog } from '../../../../forces/packedCatalog.ts';
import type { Card } from '../../../../rules/card/card.ts';

addEventListener('message', ({ data }: MessageEvent<Card[] | string>) => {
  const result = typeof data === 'string' ? unpackCatalog(data) : packCatalog(data);
  postMessage(result instanceof Refusal ? { problem: result.message } : { result });
});
