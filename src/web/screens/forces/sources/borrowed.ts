/** The catalogs that a host or a server has lent to this device. It keeps the latest of each, beside its own. */
import { del, get, set } from 'idb-keyval';
import { Refusal } from '../../../../common/refusal.ts';
import type { CatalogLabel, LentCatalog } from '../../../../protocol/catalog.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { stored } from '../../../platform/storage.ts';
import { unpackInWorker } from './packing.ts';

export type Lender = 'host' | 'server';

interface Copy {
  id: string;
  cards: Card[];
}

/** The labels of the stored copies, so that they can be listed without being opened. */
const labels = stored<Partial<Record<Lender, CatalogLabel>>>('borrowed', {});

/** By id. A browser that stores nothing still downloads a catalog only once for each visit. */
const opening = new Map<string, Promise<Card[] | Refusal>>();

function keyOf(lender: Lender): string {
  return `lancecall.borrowed.${lender}`;
}

export function keptLabel(lender: Lender): CatalogLabel | undefined {
  return labels.value[lender];
}

async function keptOrFetched(
  lender: Lender,
  wantedId: string,
  fetchLent: () => Promise<LentCatalog | Refusal>,
): Promise<Card[] | Refusal> {
  const copy = await get<Copy>(keyOf(lender)).catch(() => undefined);
  if (copy?.id === wantedId) return copy.cards;
  const lent = await fetchLent();
  if (lent instanceof Refusal) return lent;
  const { data, ...label } = lent;
  const cards = await unpackInWorker(data);
  if (cards instanceof Refusal) return cards;
  await set(keyOf(lender), { id: label.id, cards } satisfies Copy).then(
    () => labels.set({ ...labels.value, [lender]: label }),
    () => undefined,
  );
  return cards;
}

/** The cards with that id. They are fetched only if this device does not hold them, and a failure can be tried again. */
export function borrow(
  lender: Lender,
  id: string,
  fetchLent: () => Promise<LentCatalog | Refusal>,
): Promise<Card[] | Refusal> {
  const cards = opening.get(id) ?? keptOrFetched(lender, id, fetchLent);
  opening.set(id, cards);
  void cards.then((result) => result instanceof Refusal && opening.delete(id));
  return cards;
}

export async function forgetBorrowed(lender: Lender): Promise<void> {
  opening.delete(keptLabel(lender)?.id ?? '');
  labels.set({ ...labels.value, [lender]: undefined });
  await del(keyOf(lender)).catch(() => undefined);
}
