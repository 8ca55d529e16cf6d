/** A catalog as it travels from whoever lends it, through a server that never opens it, to a phone. */
import { Refusal } from '../common/refusal.ts';
import type { Card } from '../rules/card/card.ts';
import { assemble } from './assemble.ts';
import { unitsOf } from './force.ts';
import { readLancecall } from './formats/lancecall.ts';
import { parseJson } from './input/json.ts';
import { FORCE_LIMITS } from './limits.ts';
import { packText, unpackText } from './packing.ts';
import { badFile, FILE_TOO_LARGE } from './refusal.ts';

const DAMAGED = badFile('broken', 'It is damaged, so it has to be lent again.');

/** The cards as a force of one lance, so that a phone checks them as it does any file's. */
export function packCatalog(cards: readonly Card[]): string {
  return packText(JSON.stringify({ lances: [{ name: 'Catalog', units: cards }] }));
}

export function unpackCatalog(data: string): Card[] | Refusal {
  const unpacked = unpackText(data, FORCE_LIMITS.fileBytes);
  if ('fault' in unpacked) return unpacked.fault === 'tooLarge' ? FILE_TOO_LARGE : DAMAGED;
  const draft = readLancecall(parseJson(unpacked.text)) ?? DAMAGED;
  const read = draft instanceof Refusal ? draft : assemble(draft, '');
  return read instanceof Refusal ? read : unitsOf(read.force).map(({ card }) => card);
}
