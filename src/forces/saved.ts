import { Refusal } from '../common/refusal.ts';
import { assemble } from './assemble.ts';
import { type Force, unitsOf } from './force.ts';
import { readLancecall } from './formats/lancecall.ts';
import { listOf, objectOf, parseJson } from './input/json.ts';
import { badFile } from './refusal.ts';

/**
 * Reads what `writeForceJson` wrote to a phone's own storage, or into a link. It is all or nothing, because a force that opened
 * without one of its units would lose that unit at its next edit.
 */
export function readSavedForce(text: string, damaged = 'The saved copy is damaged.'): Force | Refusal {
  const json = parseJson(text);
  const draft = json instanceof Refusal ? null : readLancecall(json);
  if (!draft) return badFile('broken', damaged);
  const read = draft instanceof Refusal ? draft : assemble(draft, '');
  if (read instanceof Refusal) return read;
  const stored = listOf(objectOf(json).lances).flatMap((lance) => listOf(objectOf(lance).units));
  if (unitsOf(read.force).length === stored.length) return read.force;
  return badFile('broken', `${damaged} ${read.warnings[0]}`);
}
