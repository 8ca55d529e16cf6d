/** The attacks that each card has made in this round, as far as its later ones and its friends' depend on them. */

import type { SpecialCode } from '../../rules/abilities/table.ts';
import type { AirRun } from '../../rules/attack/air.ts';
import {
  type Attack,
  type AttackKind,
  isPhysical,
  type RangeBand,
  rangeBand,
} from '../../rules/attack/attack.ts';
import { type ExtraAttack, extraAttacksOf } from '../../rules/attack/extras.ts';
import { pilotOf } from '../../rules/pilots/pilot.ts';
import type { RuleSwitches } from '../../rules/switches.ts';
import { type Battery, batteriesOf } from '../../rules/unit/arcs.ts';
import { type Party, partyId } from '../damage/party.ts';
import { asInCombat, combatantOf } from '../units/status.ts';
import type { Unit } from '../units/unit.ts';

export interface ShotMade {
  /** The `partyId` of a unit, or the id of a piece. */
  targetId?: string;
  kind: AttackKind;
  range: RangeBand;
  extra?: SpecialCode;
  rearFired?: RangeBand;
  networkRange?: RangeBand;
  jammed?: boolean;
  /** It took the modifier for spotting by its own word. */
  spotting?: boolean;
  /** It was one of a Multi-Tasker's two. */
  split?: boolean;
  /** The weapons that a large craft named. */
  battery?: string;
  run?: AirRun;
}

export interface ShotsState {
  /** By unit id, oldest first. */
  shots: Record<string, ShotMade[]>;
}

type Target = Party | { pieceId: string } | { terrain: string };

/** More than any card can make. */
const MOST_KEPT = 60;

/** Undefined for what cannot be told from others of its kind. */
export function targetIdOf(target: Target): string | undefined {
  if ('terrain' in target) return undefined;
  return 'pieceId' in target ? target.pieceId : partyId(target);
}

function splits({ using, kind = 'weapon', extra }: Attack): boolean {
  return using?.includes('Multi-Tasker') === true && !isPhysical(kind) && !extra;
}

/** Adds an attack to those of its attacker. */
export function recordShot(
  table: ShotsState,
  { attacker, target, attack }: { attacker: Party; target?: Target; attack: Attack },
  run?: AirRun,
): void {
  if (!('unitId' in attacker)) return;
  const { kind = 'weapon', inches, range = 'short', extra, rearFired, networkRange, spotting } = attack;
  const targetId = target && targetIdOf(target);
  const made: ShotMade = {
    kind: extra ? 'weapon' : kind,
    range: (inches === undefined ? range !== 'extreme' && range : rangeBand(inches)) || 'long',
    ...(targetId && { targetId }),
    ...(extra && { extra }),
    ...(rearFired && { rearFired }),
    ...(networkRange && { networkRange }),
    ...(attack.jammedBy && { jammed: true }),
    ...(spotting && { spotting }),
    ...(splits(attack) && { split: true }),
    ...(attack.battery && { battery: attack.battery }),
    ...(run && { run }),
  };
  table.shots[attacker.unitId] = [...shotsBy(table, attacker.unitId), made].slice(-MOST_KEPT);
}

export function shotsBy({ shots }: ShotsState, unitId: string): ShotMade[] {
  return (Object.hasOwn(shots, unitId) && shots[unitId]) || [];
}

/** The unit's one attack so far, extra attacks aside. */
function onlyAttackOf(table: ShotsState, unitId: string): ShotMade | undefined {
  const [first, ...more] = shotsBy(table, unitId).filter(({ extra }) => !extra);
  return more.length === 0 ? first : undefined;
}

/**
 * What the unit's one attack so far leaves it to fire. Forward fire that follows REAR fire loses its value, REAR fire
 * that was announced is what comes next (p. 79), and a Multi-Tasker has its other half.
 */
export function otherWayOf(table: ShotsState, unitId: string): Attack {
  const first = onlyAttackOf(table, unitId);
  if (first?.split) return { using: ['Multi-Tasker'] };
  if (first?.kind === 'rearWeapons') return { rearFired: first.range };
  return first?.kind === 'weapon' && first.rearFired ? { kind: 'rearWeapons', range: first.rearFired } : {};
}

/** Whether this is the second of a Multi-Tasker's two attacks. */
export function isSecondHalf(table: ShotsState, unitId: string, attack: Attack): boolean {
  return onlyAttackOf(table, unitId)?.split === true && splits(attack);
}

/** Whether this is the second half of forward and REAR fire in one round, with the forward damage lowered for it. */
function firesBothWays(table: ShotsState, unitId: string, { kind = 'weapon', rearFired }: Attack): boolean {
  const due = otherWayOf(table, unitId);
  if (due.rearFired) return kind === 'weapon' && rearFired !== undefined;
  return kind === due.kind;
}

/** The extra attacks that a card may still make in this round. */
export function extrasLeft(table: ShotsState, unit: Unit, rules: RuleSwitches): ExtraAttack[] {
  const made = shotsBy(table, unit.id);
  return extraAttacksOf(combatantOf(unit), rules)
    .map((each) => {
      const used = each.perRound ? made.filter(({ extra }) => extra === each.code).length : 0;
      return { ...each, shots: each.shots - used };
    })
    .filter(({ shots }) => shots > 0);
}

/** The weapons of a large craft that have not fired in this round (p. 187). An attack that names none is by its first. */
export function batteriesLeft(table: ShotsState, unit: Unit): Battery[] {
  const all = batteriesOf(unit.card, asInCombat(unit).condition.effects);
  const made = shotsBy(table, unit.id).filter(({ extra, run }) => !extra && run !== 'bombing');
  return all.filter(({ name }, at) => !made.some(({ battery }) => (battery ? battery === name : at === 0)));
}

/** Whether a Ground-Hugger has struck once, and so may strike again in the same pass (p. 96). */
export function mayStrikeAgain(table: ShotsState, unit: Unit): boolean {
  const first = onlyAttackOf(table, unit.id);
  return first?.kind === 'weapon' && !first.run && pilotOf(unit).with('strikesTwice') !== undefined;
}

/** Whether what flies may make this attack on top of those that it has made. */
export function fliesAnotherAttack(
  table: ShotsState,
  unit: Unit,
  { battery }: Attack,
  run?: AirRun,
): boolean {
  if (run === 'bombing') return shotsBy(table, unit.id).every((made) => made.extra || made.run === run);
  const [first] = batteriesOf(unit.card, asInCombat(unit).condition.effects);
  if (first) return batteriesLeft(table, unit).some(({ name }) => name === (battery ?? first.name));
  return !run && mayStrikeAgain(table, unit);
}

/** Whether a card that has attacked may make this attack as well. */
export function mayAttackAgain(table: ShotsState, unit: Unit, attack: Attack): boolean {
  return (
    firesBothWays(table, unit.id, attack) ||
    isSecondHalf(table, unit.id, attack) ||
    fliesAnotherAttack(table, unit, attack)
  );
}

/** Whether a card has made all the attacks of this kind that a round allows it. That is left to the table. */
export function isOneTooMany(table: ShotsState, unit: Unit, attack: Attack, rules: RuleSwitches): boolean {
  if (attack.extra) return !extrasLeft(table, unit, rules).some(({ code }) => code === attack.extra);
  return Boolean(unit.combat?.attacks) && !mayAttackAgain(table, unit, attack);
}
