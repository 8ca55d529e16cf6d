/** A catalog of cards that a host lends to a game, or an operator to a whole server. */

/** The longest `data`. Twenty thousand real cards come to less than half of it. */
export const CATALOG_DATA_LENGTH: number = 2 * 1024 * 1024;

export const CATALOG_TOO_LARGE = 'is too large to lend: it may come to 2 MB once it is packed';

/** Enough for a phone to tell whether it has the catalog already. */
export interface CatalogLabel {
  /** A hash of the data, so the same cards have the same id in every game. */
  id: string;
  name: string;
  cards: number;
}

export interface LentCatalog extends CatalogLabel {
  /** What `packCatalog` makes of the cards. */
  data: string;
}
