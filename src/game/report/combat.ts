/** Damage, kills and dice, from the attacks that stand. */
import type { Steps } from '../../common/steps.ts';
import { chanceOf } from '../../rules/dice.ts';
import type { Battle, GameEvent } from '../battle.ts';
import { findPlayer } from '../engine/lookup.ts';
import { friendlyFireIn, killersIn } from './kills.ts';

export interface CombatTally {
  /** A player's or a unit's. */
  id: string;
  name: string;
  sideId: string | null;
  attacks: number;
  hits: number;
  damage: number;
  /** Only of cards and objectives: the app does not know when a paper unit falls. */
  kills: number;
  damageTaken: number;
  /** Its to-hit rolls, how many of them were enough, and how many fair dice would have made. */
  rolls: number;
  rollsMade: number;
  rollsExpected: number;
}

export interface CombatReport {
  /** The most damage first. */
  players: CombatTally[];
  units: CombatTally[];
  /** How often each total from 2 to 12 came up on a to-hit roll, and how often fair dice would give it. */
  dice: { total: number; rolled: number; expected: number }[];
}

type AttackMade = Extract<GameEvent, { type: 'attackMade' }>;

const NOTHING = {
  attacks: 0,
  hits: 0,
  damage: 0,
  kills: 0,
  damageTaken: 0,
  rolls: 0,
  rollsMade: 0,
  rollsExpected: 0,
};

function toHitRolls({ rolls }: AttackMade): number[] {
  return rolls.filter(({ purpose }) => purpose === 'toHit').map(({ total }) => total);
}

function credit(tally: CombatTally, attack: AttackMade): void {
  const rolls = toHitRolls(attack);
  const needed = attack.targetNumber ?? 0;
  tally.attacks += Number(!attack.sameAttack);
  tally.hits += Number(attack.hit && !attack.sameAttack);
  if (!attack.friendly) tally.damage += attack.damage;
  tally.rolls += rolls.length;
  tally.rollsMade += rolls.filter((total) => total >= needed).length;
  tally.rollsExpected += rolls.length * chanceOf(needed);
}

export function* combatReport(battle: Battle, events: readonly GameEvent[]): Steps<CombatReport> {
  const attacks = events.filter((event) => event.type === 'attackMade');
  const players = new Map<string, CombatTally>();
  const units = new Map<string, CombatTally>();
  const talliesOf = ({ playerId, unitId, label }: AttackMade['target']): CombatTally[] => {
    if (playerId === null) return [];
    const place = findPlayer(battle, playerId);
    const known = place ? { name: place.player.name, sideId: place.side.id } : battle.times[playerId];
    const tallyIn = (tallies: Map<string, CombatTally>, id: string, name: string): CombatTally => {
      const tally = tallies.get(id) ?? { id, name, sideId: known?.sideId ?? null, ...NOTHING };
      tallies.set(id, tally);
      return tally;
    };
    const player = tallyIn(players, playerId, known?.name ?? 'A player who left');
    return unitId === null ? [player] : [player, tallyIn(units, unitId, label)];
  };

  for (const attack of attacks) {
    for (const tally of attack.attacker ? talliesOf(attack.attacker) : []) credit(tally, attack);
    for (const tally of talliesOf(attack.target)) tally.damageTaken += attack.damage;
    yield;
  }
  const isFriendly = friendlyFireIn(events);
  for (const event of events) {
    if (event.type !== 'riderHit') continue;
    if (!isFriendly(event.attacker, event.target.unitId))
      for (const tally of talliesOf(event.attacker)) tally.damage += event.damage;
    for (const tally of talliesOf(event.target)) tally.damageTaken += event.damage;
  }
  for (const { by, unitId } of killersIn(events))
    if (!isFriendly(by, unitId)) for (const tally of talliesOf(by)) tally.kills++;
  const ranked = (tallies: Map<string, CombatTally>): CombatTally[] =>
    [...tallies.values()].sort((a, b) => b.damage - a.damage);
  const rolls = attacks.flatMap((attack) =>
    attack.rolls.some(({ counted }) => counted) ? [] : toHitRolls(attack),
  );
  const dice = Array.from({ length: 11 }, (_, index) => index + 2).map((total) => ({
    total,
    rolled: rolls.filter((rolled) => rolled === total).length,
    expected: rolls.length * (chanceOf(total) - chanceOf(total + 1)),
  }));
  return { players: ranked(players), units: ranked(units), dice };
}
