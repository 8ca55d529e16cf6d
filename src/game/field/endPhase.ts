/** The End Phase's fire and smoke, as one action. */

import { Refusal } from '../../common/refusal.ts';
import { fittedTo } from '../../rules/card/condition.ts';
import { applyMarks } from '../../rules/damage/marks.ts';
import type { PaperMark } from '../../rules/damage/paper.ts';
import type { RollPurpose } from '../../rules/dice.ts';
import { type BurntUnit, type Field, mapById } from '../../rules/fire/field.ts';
import { shutdownHeat } from '../../rules/unit/heat.ts';
import type { Battle, GameEvent } from '../battle.ts';
import { appDiceNote, inflict, type Participant, recordDamage, resolveRolls } from '../damage/harm.ts';
import { paperLabel } from '../damage/party.ts';
import type { Roll, SentDice } from '../damage/rolls.ts';
import { findPlayer } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import type { CardChange } from '../units/changes.ts';
import { changesOf, editedInEndPhase, harmFacts } from '../units/changes.ts';
import { recounting } from '../units/counts.ts';
import { inFireOf, type Unit, unitLabel, unitsIn } from '../units/unit.ts';
import type { FieldChange } from './field.ts';
import { describeFieldChange, type FireOverrides, fireProcedure, isFireOwed, labelOf } from './fires.ts';
import { setWeather } from './weather.ts';

function recordField(play: Play, after: Field): void {
  const { pieces, clouds, crews } = play.battle.field;
  const fought = new Set(Object.values(crews).flatMap(({ kind, pieceId }) => (kind === 'ff' ? pieceId : [])));
  play.emit(
    ...after.fires.map(({ id, terrain, tf, ...flames }) => {
      const before = pieces[id]?.fire;
      const foughtRounds =
        before?.litRound === flames.litRound ? before.foughtRounds + Number(fought.has(id)) : 0;
      const isOver = flames.outRound !== null && !flames.smoke;
      return {
        type: 'pieceChanged' as const,
        pieceId: id,
        change: { terrain, tf, fire: isOver ? null : { ...flames, foughtRounds } },
      };
    }),
  );
  const drifted = mapById(after.clouds);
  for (const cloud of Object.values(clouds)) {
    const later = drifted.get(cloud.id);
    play.emit(
      later
        ? { type: 'cloudSet', cloud: { ...cloud, ...later } }
        : { type: 'takenOffField', itemId: cloud.id },
    );
  }
  if (play.battle.settings.shiftingWind) setWeather(play, after.wind);
}

/** Everyone who is marked as in fire, by the id of the card or the mark. A player who has left has no paper units. */
function victimsIn(battle: Battle): Map<string, Participant> {
  const victims = new Map<string, Participant>();
  for (const side of battle.sides) {
    for (const player of side.players) {
      for (const unit of unitsIn(battle, player.force))
        if (inFireOf(unit)) victims.set(unit.id, { side, player, unit, label: unitLabel(unit) });
    }
  }
  for (const [id, { playerId, name }] of Object.entries(battle.field.inFire)) {
    const owner = findPlayer(battle, playerId);
    if (owner) victims.set(id, { ...owner, unit: undefined, label: paperLabel(owner.player.name, name) });
  }
  return victims;
}

/** Cards have had the rest of their End Phase. Fire's heat is added last of all (p. 53), so it can follow now. */
function burnCard(
  playerId: string,
  unit: Unit,
  burnt: BurntUnit,
  burn: CardChange,
): { edit: GameEvent; changes: CardChange[] } {
  const heat = Math.min(shutdownHeat(unit), unit.condition.heat + burnt.heat.total);
  const condition = fittedTo(unit.card, { ...applyMarks(unit.condition, burnt.harm.marks ?? {}), heat });
  const shutsDown = heat === shutdownHeat(unit) && unit.condition.heat < heat;
  const changes: CardChange[] = shutsDown ? [burn, { key: 'shutDown' }] : [burn];
  return {
    edit: editedInEndPhase(playerId, unit.id, { condition }, [...changesOf(unit), ...changes]),
    changes,
  };
}

/** The cards are edited together at the end, since each edit on its own would copy and count them all. */
function burnUnits(play: Play, units: readonly BurntUnit[]): FieldChange[] {
  const { battle } = play;
  const victims = victimsIn(battle);
  const edits: GameEvent[] = [];
  const changes = units.map((burnt): FieldChange => {
    const { id: subject, heat, damage, harm } = burnt;
    const burn: CardChange = { key: 'fire', heat: heat.total, damage: damage.total, harm: harmFacts(harm) };
    const victim = victims.get(subject);
    if (!victim) return { subject, label: labelOf(battle, subject), unit: [burn] };
    if (harm.damage > 0) recordDamage(play, victim, harm);
    const { player, unit, label } = victim;
    if (unit) {
      const card = burnCard(player.id, unit, burnt, burn);
      edits.push(card.edit);
      return { subject, label, unit: card.changes };
    }
    const heating: PaperMark[] =
      heat.total > 0 ? [{ key: 'heat', points: heat.total, inEndPhase: false }] : [];
    inflict(play, victim, harm, { key: 'fire' }, [...harm.toMark, ...heating]);
    return { subject, label, unit: [burn] };
  });
  if (edits.length > 0) recounting(play, () => play.emit(...edits));
  return changes;
}

/** No table comes near this many rolls or changes, but a log line must stay within the size that can be stored. */
const MOST_TOLD = 500;

function abridged(items: readonly string[]): string[] {
  return items.length > MOST_TOLD
    ? [...items.slice(0, MOST_TOLD), `and ${items.length - MOST_TOLD} more`]
    : [...items];
}

const WIND_ROLLS: Partial<Record<RollPurpose, string>> = {
  windDirection: 'wind direction',
  windForce: 'wind force',
};

function describeRolls(play: Play, used: readonly Roll[]): string {
  const rolls = used.map(
    ({ purpose, subject, total }) =>
      `${subject ? `${labelOf(play.battle, subject)} ` : ''}${WIND_ROLLS[purpose] ?? purpose} ${total}`,
  );
  return rolls.length === 0 ? '' : ` (${[...abridged(rolls), ...appDiceNote(used)].join(', ')})`;
}

/** Leaves what must change on the table in `field.settled`. Its answer follows "Fire and smoke" in the log. */
export function settleFires(play: Play, sent: SentDice & { overrides?: FireOverrides }): string | Refusal {
  const before = play.battle;
  const rolled = resolveRolls(play, fireProcedure(before, sent.overrides), sent);
  if (rolled instanceof Refusal) return rolled;
  const { outcome, used } = rolled;
  const overridden = Object.values(sent.overrides ?? {}).some(
    (numbers) => Object.keys(numbers ?? {}).length > 0,
  );
  const clause = `were worked out${describeRolls(play, used)}${overridden ? ', with overrides' : ''}`;
  play.read(...Object.values(before.units).flatMap((unit) => (inFireOf(unit) ? unit.id : [])));
  const facts = [
    ...outcome.changes.map(({ subject, facts: markers }) => ({
      subject,
      label: labelOf(before, subject),
      markers,
    })),
    ...burnUnits(play, outcome.units),
  ];
  recordField(play, outcome.field);
  const changes = facts.map((change) => `${change.label}: ${describeFieldChange(change)}`);
  play.emit({ type: 'firesSettled', round: before.round, changes, facts });
  return [clause, ...abridged(changes)].join('; ');
}

/** Fires burn on whether or not anyone attends to them. */
export function settleOwedFires(play: Play): Refusal | undefined {
  if (!isFireOwed(play.battle)) return undefined;
  const clause = settleFires(play, { rollRest: true });
  if (clause instanceof Refusal) return clause;
  play.remark(`fire and smoke ${clause}`);
  return undefined;
}
