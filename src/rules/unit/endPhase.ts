import { abilitiesOf } from '../abilities/abilities.ts';
import type { Condition, Effect } from '../card/condition.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Working } from '../working.ts';
import { countOf, EFFECT_LABELS } from './effects.ts';
import { type CardUnit, factsOf } from './facts.ts';
import { ENGINE_EXPLODES_ON, endHeat, engineRollDue, type HeatRound } from './heat.ts';
import { type Status, statusOf, type Unit } from './status.ts';

/** One thing that an End Phase did to a unit. */
export type UnitChange =
  | { key: 'armor' | 'structure' | 'heat'; from: number; to: number }
  | { key: 'effect'; effect: Effect }
  | { key: 'destroyed' | 'shutDown' | 'restarted' | 'crewRecovered' | 'crippled' };

export interface UnitEnd {
  /** In force for the next round, with nothing marked on top. */
  condition: Condition;
  status: Status;
  heat: Working;
  /** What changed. Empty when nothing did. */
  changeFacts: UnitChange[];
  /** The same in short phrases. */
  changes: string[];
}

/** `effects` without the earliest match for each of `others`. */
function without(effects: readonly Effect[], others: readonly Effect[]): Effect[] {
  return effects.filter(
    (effect, index) => countOf(effects.slice(0, index), effect) >= countOf(others, effect),
  );
}

export function changesBetween(before: Status, after: Status, gained: readonly Effect[]): UnitChange[] {
  if (after.destroyed) return before.destroyed ? [] : [{ key: 'destroyed' }];
  const figure = (key: 'armor' | 'structure' | 'heat'): UnitChange | false =>
    after[key] !== before[key] && { key, from: before[key], to: after[key] };
  const changes: (UnitChange | false)[] = [
    figure('armor'),
    figure('structure'),
    ...gained.map((effect): UnitChange => ({ key: 'effect', effect })),
    figure('heat'),
    after.shutDown && !before.shutDown && { key: 'shutDown' },
    before.shutDown && !after.shutDown && { key: 'restarted' },
    before.stunned && !after.stunned && { key: 'crewRecovered' },
    after.crippled && !before.crippled && { key: 'crippled' },
  ];
  return changes.filter((change) => change !== false);
}

const CHANGE_LABELS = {
  armor: 'Armor',
  structure: 'Structure',
  heat: 'Heat',
  destroyed: 'Destroyed',
  shutDown: 'Shuts down',
  restarted: 'Restarts',
  crewRecovered: 'Crew recovers',
  crippled: 'Crippled',
};

export function describeUnitChange(change: UnitChange): string {
  if (change.key === 'effect') return EFFECT_LABELS.rows[change.effect];
  const label = CHANGE_LABELS[change.key];
  return 'from' in change ? `${label} ${change.from} → ${change.to}` : label;
}

function lostArmorAfterMending(unit: Unit, rules: RuleSwitches): number {
  const { lostArmor } = unit.condition;
  const points = abilitiesOf(unit.card.specials).find('regainsArmor')?.hooks.regainsArmor;
  if (!points) return lostArmor;
  const { armor, destroyed } = statusOf(unit, rules);
  return armor > 0 && !destroyed ? Math.max(0, lostArmor - points) : lostArmor;
}

/** The End Phase for one unit: what was marked comes into force, a stun that has been served ends, and heat moves. */
export function endPhase(unit: CardUnit, round: HeatRound, rules: RuleSwitches): UnitEnd {
  const { card, condition: inForce, marked = inForce } = unit;
  // The facts are those in force: an Engine Hit taken this round came after the unit had fired.
  const facts = factsOf(unit, rules);
  const heat = endHeat(facts, round);
  const explodes = round.engineRoll === ENGINE_EXPLODES_ON && engineRollDue(facts, round);
  const served = inForce.effects.filter((effect) => effect === 'crewStunned');
  const effects = without(marked.effects, served).concat(explodes ? ['destroyed'] : []);
  const condition = {
    ...marked,
    lostArmor: lostArmorAfterMending({ card, condition: marked }, rules),
    heat: heat.total,
    effects,
  };
  const status = statusOf({ card, condition, pilotAbilities: unit.pilotAbilities }, rules);
  const changeFacts = changesBetween(statusOf(unit, rules), status, without(marked.effects, inForce.effects));
  return { condition, status, heat, changeFacts, changes: changeFacts.map(describeUnitChange) };
}
