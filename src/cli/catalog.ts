import { Refusal } from '../common/refusal.ts';
import { count } from '../common/words.ts';
import { isLeftOut } from '../forces/assemble.ts';
import { unitsOf } from '../forces/force.ts';
import { packCatalog } from '../forces/packedCatalog.ts';
import { CATALOG_DATA_LENGTH, CATALOG_TOO_LARGE, type LentCatalog } from '../protocol/catalog.ts';
import { withId } from '../room/lending.ts';
import { readForceFile } from './force.ts';
import { PlainError } from './options.ts';

/** The catalog of `--catalog`, and the lines that tell the operator what it holds. */
export async function readCatalogFile(path: string): Promise<{ catalog: LentCatalog; notes: string[] }> {
  const refuse = (reason: string): PlainError =>
    new PlainError(`Cannot lend ${path} as a catalog. ${reason}`);
  const read = await readForceFile(path);
  if (read instanceof Refusal) throw refuse(read.message);
  const cards = unitsOf(read.force).map(({ card }) => card);
  if (cards.length === 0) throw refuse('It holds no units.');
  const data = packCatalog(cards);
  if (data.length > CATALOG_DATA_LENGTH) throw refuse(`It ${CATALOG_TOO_LARGE}.`);

  const { name } = read.force;
  const notes = [`Catalog on loan:   ${name}, ${count(cards.length, 'card')}`];
  const leftOut = read.warnings.filter(isLeftOut).length;
  if (leftOut > 0)
    notes.push(`${count(leftOut, 'unit')} could not be read. For the reasons: lancecall force FILE`);
  return { catalog: withId({ name, cards: cards.length, data }), notes };
}
