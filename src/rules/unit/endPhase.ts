import type { Condition, Effect } from '../card/condition.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Working } from '../working.ts';
import { countOf, EFFECT_LABELS } from './effects.ts';
import { type CardUnit, factsOf } from './facts.ts';
import { endHeat, type HeatRound } from './heat.ts';
import { type Status, statusOf } from './status.ts';

export interface UnitEnd {
  /** In force for the next round, with nothing marked on top. */
  condition: Condition;
  status: Status;
  heat: Working;
  /** What changed, in short phrases. Empty when nothing did. */
  changes: string[];
}

/** `effects` without the earliest match for each of `others`. */
function without(effects: readonly Effect[], others: readonly Effect[]): Effect[] {
  return effects.filter(
    (effect, index) => countOf(effects.slice(0, index), effect) >= countOf(others, effect),
  );
}

function describe(before: Status, after: Status, gained: readonly Effect[]): string[] {
  if (after.destroyed) return before.destroyed ? [] : ['Destroyed'];
  return [
    after.armor !== before.armor && `Armor ${before.armor} → ${after.armor}`,
    after.structure !== before.structure && `Structure ${before.structure} → ${after.structure}`,
    ...gained.map((effect) => EFFECT_LABELS.rows[effect]),
    after.heat !== before.heat && `Heat ${before.heat} → ${after.heat}`,
    after.shutDown && !before.shutDown && 'Shuts down',
    before.shutDown && !after.shutDown && 'Restarts',
    before.stunned && !after.stunned && 'Crew recovers',
    after.crippled && !before.crippled && 'Crippled',
  ].filter((change) => change !== false);
}

/** The End Phase for one unit: what was marked comes into force, a stun that has been served ends, and heat moves. */
export function endPhase(unit: CardUnit, round: HeatRound, rules: RuleSwitches): UnitEnd {
  const { card, condition: inForce, marked = inForce } = unit;
  // The facts are those in force: an Engine Hit taken this round came after the unit had fired.
  const heat = endHeat(factsOf(unit, rules), round);
  const served = inForce.effects.filter((effect) => effect === 'crewStunned');
  const condition = { ...marked, heat: heat.total, effects: without(marked.effects, served) };
  const status = statusOf({ card, condition }, rules);
  const changes = describe(statusOf(unit, rules), status, without(marked.effects, inForce.effects));
  return { condition, status, heat, changes };
}
