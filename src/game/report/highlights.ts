/** The unit and the moment of the battle, from the actions that stand. */
import { count, list } from '../../common/words.ts';
import { pointsForSkill } from '../../rules/card/points.ts';
import { chanceOf } from '../../rules/dice.ts';
import { isWreck } from '../../rules/unit/status.ts';
import type { Battle, GameEvent } from '../battle.ts';
import type { HighlightKind } from '../ending/events.ts';
import { findPlayer, findSide } from '../engine/lookup.ts';
import { isDoomed, statusNow } from '../units/status.ts';
import { findUnit, type Unit } from '../units/unit.ts';
import type { CombatReport, CombatTally } from './combat.ts';
import type { RoundReport } from './rounds.ts';

export interface Highlight {
  key: 'named' | 'unit' | 'player' | 'comeback' | 'kill' | 'lead' | 'hit' | 'losses';
  sideId: string | null;
  title: string;
  detail: string;
  /** Of a moment that the app has found. */
  round?: number;
}

export type Highlights = Record<HighlightKind, Highlight | null>;

export interface DatedAttack {
  round: number;
  attack: Extract<GameEvent, { type: 'attackMade' }>;
}

/** A kill is worth about as much as one good hit. */
const DAMAGE_FOR_A_KILL = 4;
/** What an objective, a commander or the longest odds add to a kill, in the victim's points. */
const POINTS_FOR_DRAMA = 40;

function best<T>(items: readonly T[], weightOf: (item: T) => number): T | undefined {
  let found: { item: T; weight: number } | undefined;
  for (const item of items) {
    const weight = weightOf(item);
    if (weight > (found?.weight ?? 0)) found = { item, weight };
  }
  return found?.item;
}

function bestFighter(key: 'unit' | 'player', tallies: readonly CombatTally[]): Highlight | undefined {
  const tally = best(tallies, ({ damage, kills }) => damage + DAMAGE_FOR_A_KILL * kills);
  if (!tally) return undefined;
  const { sideId, name, damage, kills, attacks } = tally;
  const deeds = list([`${damage} damage`, ...(kills > 0 ? [count(kills, 'kill')] : [])]);
  return { key, sideId, title: name, detail: `${deeds} in ${count(attacks, 'attack')}` };
}

/** What has become of a unit in a reserve is its side's secret. */
function victimOf(battle: Battle, { attack }: DatedAttack): Unit | undefined {
  const place = findUnit(battle, attack.target.unitId ?? '');
  return place?.lance.reserve ? undefined : place?.unit;
}

function oddsAgainst({ attack: { targetNumber } }: DatedAttack): number {
  return targetNumber === null ? 0 : 1 - chanceOf(targetNumber);
}

function weightOfKill(battle: Battle, dated: DatedAttack): number {
  const victim = victimOf(battle, dated);
  const { rules } = battle.settings;
  // A correction has brought it back.
  if (victim && !isWreck(statusNow(victim, rules)) && !isDoomed(victim, rules)) return 0;
  const { playerId, label } = dated.attack.target;
  const isObjective =
    playerId === null &&
    Object.values(battle.field.pieces).some((piece) => piece.objective && piece.label === label);
  const points = victim ? pointsForSkill(victim.card.basePoints, victim.card.skill) : 1;
  return points + POINTS_FOR_DRAMA * (oddsAgainst(dated) + Number(isObjective || victim?.commander === true));
}

function attackMoment(battle: Battle, key: 'kill' | 'hit', dated?: DatedAttack): Highlight | undefined {
  if (!dated?.attack.attacker) return undefined;
  const { attacker, target, targetNumber, damage } = dated.attack;
  return {
    key,
    sideId: findPlayer(battle, attacker.playerId ?? '')?.side.id ?? null,
    title: `${attacker.label} ${key === 'kill' ? 'destroyed' : 'hit'} ${target.label}`,
    detail: `${damage} damage${targetNumber === null ? '' : `, needing ${targetNumber}`}`,
    round: dated.round,
  };
}

/** The round from which the winner led to the end. */
function leadMoment(
  battle: Battle,
  rounds: readonly RoundReport[],
  winnerId?: string,
): Highlight | undefined {
  const winner = findSide(battle, winnerId ?? '');
  if (!winner) return undefined;
  const scores = rounds.map(({ round, sides }) => ({
    round,
    own: sides.find(({ sideId }) => sideId === winner.id)?.victoryPoints ?? 0,
    rival: Math.max(
      ...sides.flatMap(({ sideId, victoryPoints }) => (sideId === winner.id ? [] : victoryPoints)),
    ),
  }));
  const taken = scores[scores.findLastIndex(({ own, rival }) => own <= rival) + 1];
  if (!taken || taken.round === 0) return undefined;
  const trailed = scores.some(({ own, rival }) => own < rival);
  return {
    key: trailed ? 'comeback' : 'lead',
    sideId: winner.id,
    title: `${winner.name} ${trailed ? 'came from behind' : 'took the lead for good'}`,
    detail: `${taken.own} to ${taken.rival}`,
    round: taken.round,
  };
}

function lossMoment(battle: Battle, rounds: readonly RoundReport[]): Highlight | undefined {
  const losses = rounds.slice(1).flatMap(({ round, sides }) =>
    sides.map(({ sideId, lances }) => {
      const before = rounds[round - 1]?.sides.find((each) => each.sideId === sideId)?.lances ?? 0;
      return { round, side: findSide(battle, sideId), before, lost: before - lances };
    }),
  );
  const worst = best(losses, ({ side, lost }) => (side && !battle.concededIds.includes(side.id) ? lost : 0));
  if (!worst?.side) return undefined;
  const { round, side, before, lost } = worst;
  const title = `${side.name} lost ${count(lost, battle.settings.moveBy)}`;
  return { key: 'losses', sideId: side.id, title, detail: `${before - lost} of ${before} left`, round };
}

export interface Story {
  rounds: readonly RoundReport[];
  combat: CombatReport;
  attacks: readonly DatedAttack[];
  /** Undefined for a draw. */
  winnerId: string | undefined;
}

export function highlightsOf(battle: Battle, { rounds, combat, attacks, winnerId }: Story): Highlights {
  const named = (title: string | null): Highlight | undefined =>
    title === null ? undefined : { key: 'named', sideId: null, title, detail: '' };
  const hits = attacks.filter(({ attack }) => attack.attacker && attack.hit);
  const kill = best(hits, (dated) => (dated.attack.kill ? weightOfKill(battle, dated) : 0));
  const hit = best(hits, (dated) => dated.attack.damage * (1 + oddsAgainst(dated)));
  const lead = leadMoment(battle, rounds, winnerId);
  const moments = [
    named(battle.namedHighlights.moment),
    lead?.key === 'comeback' ? lead : undefined,
    attackMoment(battle, 'kill', kill),
    lead,
    attackMoment(battle, 'hit', hit),
    lossMoment(battle, rounds),
  ];
  return {
    unit:
      named(battle.namedHighlights.unit) ??
      bestFighter('unit', combat.units) ??
      bestFighter('player', combat.players) ??
      null,
    moment: moments.find(Boolean) ?? null,
  };
}
