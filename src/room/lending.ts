/** The host's catalog. Its label is in the seats, which tells every phone of it, and its cards are stored beside the log. */
import { conflict, Refusal } from '../common/refusal.ts';
import type { CatalogLabel, LentCatalog } from '../protocol/catalog.ts';
import type { Handlers } from './call.ts';
import { hash } from './secrets.ts';

export const NO_CATALOG: Refusal = new Refusal('missing', 'noCatalog', 'No catalog is lent here.');
const NO_SERVER = conflict('needsServer', 'A game on one device has no other phone to lend a catalog to.');

export function withId(catalog: Omit<LentCatalog, 'id'>): LentCatalog {
  return { id: hash(catalog.data), ...catalog };
}

export function labelOf({ id, name, cards }: CatalogLabel): CatalogLabel {
  return { id, name, cards };
}

export const lendingHandlers: Pick<Handlers, 'lendCatalog' | 'withdrawCatalog' | 'readCatalog'> = {
  // The cards are stored before their label and removed after it, so that no phone is told of what it cannot have.
  lendCatalog(call, given) {
    const { room } = call;
    const { catalogs } = room.services;
    if (!catalogs) return NO_SERVER;
    const catalog = withId(given);
    return call.transact(async () => {
      await catalogs.writeCatalog(room.code, catalog);
      return room.saveSeats({ ...room.seats, catalog: labelOf(catalog) }, labelOf(catalog));
    });
  },

  withdrawCatalog: (call) =>
    call.transact(async () => {
      const { room } = call;
      const { catalog: _, ...seats } = room.seats;
      const outcome = await room.saveSeats(seats, {});
      if (!room.seats.catalog) await room.services.catalogs?.deleteCatalog(room.code);
      return outcome;
    }),

  readCatalog: async ({ room: { code, services } }) =>
    (await services.catalogs?.readCatalog(code)) ?? NO_CATALOG,
};
