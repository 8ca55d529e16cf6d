import { assemble } from './assemble.ts';
import { type Force, unitsOf } from './force.ts';
import { readLancecall } from './formats/lancecall.ts';
import { listOf, objectOf, parseJson } from './input/json.ts';
import { ForceRefusal } from './refusal.ts';

const DAMAGED = new ForceRefusal('broken', 'The saved copy is damaged.');

/**
 * Reads what `writeForceJson` wrote to a phone's own storage. It is all or nothing, because a force that opened
 * without one of its units would lose that unit at its next edit.
 */
export function readSavedForce(text: string): Force | ForceRefusal {
  const json = parseJson(text);
  const draft = json instanceof ForceRefusal ? null : readLancecall(json);
  if (!draft) return DAMAGED;
  const read = draft instanceof ForceRefusal ? draft : assemble(draft, '');
  if (read instanceof ForceRefusal) return read;
  const stored = listOf(objectOf(json).lances).flatMap((lance) => listOf(objectOf(lance).units));
  if (unitsOf(read.force).length === stored.length) return read.force;
  return new ForceRefusal('broken', `${DAMAGED.message} ${read.warnings[0]}`);
}
