import type { RuleSwitches } from '../switches.ts';
import type { Combatant } from '../unit/facts.ts';
import type { Attack, AttackKind, Target } from './attack.ts';
import { type Hit, hitDamage, MINIMAL_DAMAGE_NEEDS } from './hit.ts';

/** What a hit would do, before any dice: a 0* is taken to come up. */
export function forecastHit(attacker: Combatant, target: Target, attack: Attack, rules: RuleSwitches): Hit {
  return hitDamage(attacker, target, attack, rules, { minimalRoll: MINIMAL_DAMAGE_NEEDS });
}

/** A Charge or a Death from Above: its damage comes of the move, and the attacker takes some too. */
export function isCharge(kind: AttackKind): boolean {
  return kind === 'charge' || kind === 'dfa';
}
