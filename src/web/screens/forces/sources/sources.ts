/** Every catalog that this device can search: its own, and those that are lent. */
import { signal } from '@preact/signals';
import { useContext, useEffect } from 'preact/hooks';
import { Refusal } from '../../../../common/refusal.ts';
import type { CatalogLabel } from '../../../../protocol/catalog.ts';
import type { Card } from '../../../../rules/card/card.ts';
import { SessionContext } from '../../../link/context.ts';
import { callServer } from '../../../link/http.ts';
import type { Session } from '../../../link/session.ts';
import { type MyCatalog, useCatalog } from '../myCatalog.ts';
import { borrow, keptLabel, type Lender } from './borrowed.ts';

export interface Source extends CatalogLabel {
  from: Lender | 'own';
  /** A copy of a loan that is not on offer here and now. */
  leftOver: boolean;
  open: () => Promise<Card[] | Refusal>;
}

export const WHOSE: Record<Source['from'], string> = {
  own: 'your own',
  host: 'lent by a host',
  server: 'lent by this server',
};

const COPY_GONE = new Refusal(
  'missing',
  'noCatalog',
  'This device no longer has its copy. Open it from the game that lends it.',
);

const serverOffer = signal<CatalogLabel | undefined>(undefined);
let hasAsked = false;

async function askServer(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  const info = await callServer('readServer');
  if (info instanceof Refusal) hasAsked = false;
  else serverOffer.value = info.catalog;
}

function loan(
  from: Lender,
  offer: CatalogLabel | undefined,
  fetchLent: Parameters<typeof borrow>[2],
): Source[] {
  const label = offer ?? keptLabel(from);
  if (!label) return [];
  const open = (): Promise<Card[] | Refusal> =>
    borrow(from, label.id, offer ? fetchLent : async () => COPY_GONE);
  return [{ ...label, from, leftOver: !offer, open }];
}

/** Whether the game lends what its host holds as their own. */
export function lendsOwn({ who, seating: { catalog } }: Session, own: MyCatalog | null | undefined): boolean {
  return who.host && !!own && own.name === catalog?.name && own.cards.length === catalog.cards;
}

/** The likeliest first: the one that this game lends, and then the device's own. Undefined while that is being opened. */
export function useSources(): Source[] | undefined {
  const session = useContext(SessionContext);
  const own = useCatalog();
  useEffect(() => void askServer(), []);
  if (own === undefined) return undefined;
  const mine: Source[] = own
    ? [
        {
          id: 'own',
          name: own.name,
          cards: own.cards.length,
          from: 'own',
          leftOver: false,
          open: async () => own.cards,
        },
      ]
    : [];
  const hosts =
    session && lendsOwn(session, own)
      ? []
      : loan('host', session?.seating.catalog, async () => session?.call('readCatalog') ?? COPY_GONE);
  const servers = loan('server', serverOffer.value, () => callServer('readServerCatalog'));
  const all = session?.seating.catalog ? [...hosts, ...mine, ...servers] : [...mine, ...servers, ...hosts];
  return all.filter(({ id }, at) => all.findIndex((other) => other.id === id) === at);
}
