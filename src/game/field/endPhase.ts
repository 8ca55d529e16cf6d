/** The End Phase's fire and smoke, as one action. */
import { applyMarks } from '../../rules/damage/marks.ts';
import type { BurntUnit, Field } from '../../rules/fire/field.ts';
import { SHUTDOWN_HEAT } from '../../rules/unit/heat.ts';
import {
  appDiceNote,
  describeHarm,
  finish,
  inflict,
  type Participant,
  recordDamage,
} from '../combat/harm.ts';
import type { Roll, SentDice } from '../combat/rolls.ts';
import { findPlayer } from '../lookup.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { recounting } from '../units/counts.ts';
import { withinCard } from '../units/status.ts';
import { findUnit, type Unit, unitLabel } from '../units/unit.ts';
import { list } from '../words.ts';
import { type FireOverrides, fireProcedure, labelOf } from './fires.ts';
import { setWeather } from './weather.ts';

function recordField(play: Play, after: Field): void {
  const { pieces, clouds, crews } = play.battle.field;
  const fought = Object.values(crews).flatMap(({ kind, pieceId }) => (kind === 'ff' ? pieceId : []));
  play.emit(
    ...after.fires.map(({ id, terrain, tf, ...flames }) => {
      const before = pieces[id]?.fire;
      const foughtRounds =
        before?.litRound === flames.litRound ? before.foughtRounds + Number(fought.includes(id)) : 0;
      const isOver = flames.outRound !== null && !flames.smoke;
      return {
        type: 'pieceChanged' as const,
        pieceId: id,
        change: { terrain, tf, fire: isOver ? null : { ...flames, foughtRounds } },
      };
    }),
  );
  for (const cloud of Object.values(clouds)) {
    const later = after.clouds.find(({ id }) => id === cloud.id);
    play.emit(
      later
        ? { type: 'cloudSet', cloud: { ...cloud, ...later } }
        : { type: 'takenOffField', itemId: cloud.id },
    );
  }
  if (play.battle.settings.shiftingWind) setWeather(play, after.wind);
}

/** Undefined for the paper unit of a player who has left. */
function victimOf({ battle }: Play, id: string): Participant | undefined {
  const card = findUnit(battle, id);
  if (card) return { ...card, label: unitLabel(card.unit) };
  const owner = findPlayer(battle, battle.field.inFire[id]?.playerId ?? '');
  return owner && { ...owner, unit: undefined, label: `${owner.player.name}'s ${labelOf(battle, id)}` };
}

/**
 * Cards have had the rest of their End Phase. Fire's heat is added last of all (p. 53), so it can follow now.
 * Returns what to say of it.
 */
function burnCard(play: Play, playerId: string, unit: Unit, burnt: BurntUnit): string[] {
  const heat = Math.min(SHUTDOWN_HEAT, unit.condition.heat + burnt.heat.total);
  const condition = withinCard(unit, { ...applyMarks(unit.condition, burnt.harm.marks ?? {}), heat });
  const shutsDown = heat === SHUTDOWN_HEAT && unit.condition.heat < heat;
  const changes = [describeBurn(burnt), ...(shutsDown ? ['Shuts down'] : [])];
  const change = { condition, changes: [...(unit.changes ?? []), ...changes] };
  recounting(play, () => play.emit({ type: 'unitEdited', playerId, unitId: unit.id, change }));
  return changes;
}

function describeBurn({ heat, damage, harm }: BurntUnit): string {
  const costs = [
    ...(heat.total > 0 ? [`${heat.total} heat`] : []),
    ...(damage.total > 0 ? [`${damage.total} damage`] : []),
  ];
  return [`${list(costs)} from fire`, ...describeHarm(harm)].join(', ');
}

function burnUnit(play: Play, burnt: BurntUnit): string {
  const { id, heat, harm } = burnt;
  const victim = victimOf(play, id);
  if (!victim) return `${labelOf(play.battle, id)}: ${describeBurn(burnt)}`;
  if (harm.damage > 0) recordDamage(play, victim, harm);
  const { player, unit, label } = victim;
  if (unit) return `${label}: ${burnCard(play, player.id, unit, burnt).join('. ')}`;
  inflict(play, victim, harm, 'in fire', heat.total > 0 ? [`Add ${heat.total} heat.`] : []);
  return `${label}: ${describeBurn(burnt)}`;
}

function describeRolls(play: Play, used: readonly Roll[]): string {
  const rolls = used.map(
    ({ purpose, subject, total }) =>
      `${subject ? `${labelOf(play.battle, subject)} ` : ''}${purpose.replace(/[A-Z]/, ' $&').toLowerCase()} ${total}`,
  );
  return rolls.length === 0 ? '' : ` (${[...rolls, ...appDiceNote(used)].join(', ')})`;
}

/** Says what was rolled, and leaves what must change on the table in `field.settled`. */
export function settleFires(play: Play, sent: SentDice & { overrides?: FireOverrides }): string | Refusal {
  const before = play.battle;
  const rolled = finish(play, fireProcedure(before, sent.overrides), sent);
  if (rolled instanceof Refusal) return rolled;
  const { outcome, used } = rolled;
  const overridden = Object.values(sent.overrides ?? {}).some(
    (numbers) => Object.keys(numbers ?? {}).length > 0,
  );
  const sentence = `Fire and smoke were worked out${describeRolls(play, used)}${overridden ? ', with overrides' : ''}`;
  play.read(...Object.values(before.units).flatMap(({ id, move }) => (move?.inFire ? id : [])));

  const changes = [
    ...outcome.changes.map(({ subject, text }) => `${labelOf(before, subject)}: ${text}`),
    ...outcome.units.map((burnt) => burnUnit(play, burnt)),
  ];
  recordField(play, outcome.field);
  play.emit({ type: 'firesSettled', round: before.round, changes });
  return sentence;
}
