import type { SupportCard } from '../../rules/support/cards.ts';
import { factsOf, isInFlight } from '../../rules/unit/facts.ts';
import { type ShotContext, type TargetParty, targetOf } from '../combat/shot.ts';

/** No card reaches an aerospace unit in flight, and a minefield catches only units on the ground. */
export function isOutOfReach(table: ShotContext, { kind }: SupportCard, party: TargetParty): boolean {
  const target = targetOf(table, party);
  if (!target) return false;
  if ('cf' in target) return kind === 'minefield';
  const facts = factsOf(target, table.settings.rules);
  return kind === 'minefield' ? facts.airborne : isInFlight(facts);
}
