/** What is written on one card: its moves, and corrections by hand. */

import { z } from 'zod';
import { conflict, malformed, Refusal } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { attackWarnings } from '../../rules/attack/attack.ts';
import { canMake, PHYSICAL_ATTACKS } from '../../rules/attack/physical.ts';
import { tracksHeat } from '../../rules/card/card.ts';
import { fittedTo } from '../../rules/card/condition.ts';
import { isBlank, type Marks } from '../../rules/damage/marks.ts';
import { ALTITUDES } from '../../rules/unit/altitude.ts';
import { factsOf } from '../../rules/unit/facts.ts';
import { shutdownHeat } from '../../rules/unit/heat.ts';
import { MOVEMENT } from '../../rules/unit/moveModes.ts';
import type { GameEvent } from '../battle.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import type { Side } from '../roster/state.ts';
import { finishTurn } from '../turns/turnCommands.ts';
import { modesFor, refuseCarried } from './aboard.ts';
import { changesOf, correctionsBetween, describeCorrection, editedInEndPhase } from './changes.ts';
import { recounting } from './counts.ts';
import { describeMoves } from './describeMoves.ts';
import { emitWithHeat } from './endPhase.ts';
import { ownUnit, ownUnitOnTable, unitOnTable, unlessReserve } from './find.ts';
import { altitudeOf, ceilingBelow, fliesOnThrust, isFlying } from './flight.ts';
import { refitAdvice, refitPending } from './pending.ts';
import * as schemas from './schemas.ts';
import { asInCombat, combatantOf, markedOf } from './status.ts';
import { holderOfTag, unitsSeenBy } from './tags.ts';
import { isCharged, NO_COMBAT, type Unit, type UnitMove, type UnitPlace, unitLabel } from './unit.ts';

const { id, name } = valid;

/** An aerospace unit in flight has no movement mode, and is nowhere on the ground. */
function asFlown(unit: Unit, move: UnitMove | null): UnitMove | null {
  if (!move || !isFlying({ ...unit, move })) return move;
  const { altitude = altitudeOf({ ...unit, move }), charge } = move;
  return {
    mode: move.mode === 'immobile' ? move.mode : 'ground',
    ...(altitude && { altitude }),
    ...(charge && { charge }),
  };
}

function refuseAltitude(unit: Unit, move: UnitMove | null): Refusal | undefined {
  if (!move?.altitude) return undefined;
  const label = unitLabel(unit);
  if (!fliesOnThrust(unit))
    return conflict('impossibleMove', `${label} does not fly on Thrust, so it has no altitude.`);
  if (move.landed) return malformed('move: a unit has either landed or an altitude.');
  const ceiling = ceilingBelow(unit, move.altitude);
  return (
    ceiling &&
    conflict(
      'tooHigh',
      `${label} lost height in the last round, and may fly no higher than ${ALTITUDES.rows[ceiling].label}.`,
    )
  );
}

/** Marks one move, and remarks on a charge. */
function markMove(play: Play, unit: Unit, move: UnitMove | null): Refusal | undefined {
  const label = unitLabel(unit);
  const { rules } = play.battle.settings;
  if (move && unit.aboard && !unit.transfer)
    return conflict('carried', `${label} is being carried, so it has no move of its own.`);
  const modes = modesFor(play.battle, unit);
  // An immobile unit can still be marked as standing in water or fire.
  if (move && !modes.includes(move.mode) && (modes.length > 0 || move.mode !== 'immobile')) {
    return conflict('impossibleMove', `${label} cannot make that move: ${MOVEMENT.rows[move.mode].label}.`);
  }
  if (move?.inFire && !unit.move?.inFire) play.remark(`${label} is in fire`);
  const firesSettled = play.battle.field.settled.round === play.battle.round;
  if (firesSettled && move?.inFire?.path !== unit.move?.inFire?.path)
    play.remark(`the fires are worked out already: correct what they did to ${label} by hand`);
  const charge = move?.charge;
  if (move && charge) {
    const { label: kind, who } = PHYSICAL_ATTACKS.rows[charge.kind];
    if (!canMake(charge.kind, factsOf(combatantOf({ ...asInCombat(unit), move }), rules)))
      return conflict('impossibleMove', `${kind} is for ${who}.`);
    if (charge.inches === undefined && rules.chargeDamage === 'byDistance')
      return conflict(
        'impossibleMove',
        `${kind} needs the inches moved, since its damage follows from them.`,
      );
    const target = charge.targetId === null ? undefined : unitOnTable(play, charge.targetId);
    if (target instanceof Refusal) return target;
    if (target?.unit.id === unit.id) return conflict('impossibleMove', 'A unit cannot charge itself.');
    if (target && isFlying(target.unit))
      return conflict(
        'impossibleMove',
        `${unitLabel(target.unit)} is in flight, where no ${kind} reaches it.`,
      );
    const carried = refuseCarried(unit) ?? refuseCarried(target?.unit);
    if (carried) return carried;
    if (target) play.read(target.unit.id);
    const targetIsCharged = target && isCharged(play.battle.units, target.unit.id, unit.id);
    const second =
      attackWarnings(charge.kind, { targetIsCharged }).length > 0 ? ', the second on that target' : '';
    const from = charge.inches === undefined ? '' : ` from ${charge.inches}"`;
    play.remark(`${label} declared ${kind}${target ? ` on ${unitLabel(target.unit)}` : ''}${from}${second}`);
  }
  emitWithHeat(play, { type: 'moveMarked', unitId: unit.id, move });
  return undefined;
}

/** The pending damage of a unit whose armor or structure is corrected, if that moves any of it. */
function movedPending(play: Play, before: Unit, after: Unit): Marks | undefined {
  const marks = refitPending(before, after);
  if (marks?.armor === before.pending?.armor && marks?.structure === before.pending?.structure)
    return undefined;
  const advice = refitAdvice(before.pending, marks);
  if (advice) play.remark(advice);
  return marks;
}

/** ": Sniper and Lucky 2, commander", since these change what every later number comes to. */
function describeCrew({
  abilities,
  commander,
}: {
  abilities?: string[] | null;
  commander?: true | null;
}): string {
  const clauses = [
    ...(abilities === undefined ? [] : [abilities ? list(abilities) : 'no pilot abilities']),
    ...(commander === undefined ? [] : [commander ? 'commander' : 'no commander']),
  ];
  return clauses.length > 0 ? `: ${clauses.join(', ')}` : '';
}

export const unitCommands = {
  /** A null move takes a mark away. Marks can be put right until the round ends. `turnId` is finished in the same action. */
  markMoves: command(
    'side',
    {
      round: valid.round,
      moves: z
        .array(z.strictObject({ unitId: id, move: schemas.unitMove.nullable() }))
        .min(1)
        .max(LIMITS.units),
      turnId: id.optional(),
    },
    (play, { round, moves, turnId }) => {
      if (
        play.battle.round !== round ||
        play.battle.phase === 'setup' ||
        play.battle.phase === 'initiative'
      ) {
        return conflict('wrongMoment', `Moves for round ${round} cannot be marked now.`);
      }
      const places: UnitPlace<Side>[] = [];
      const made: (UnitMove | null)[] = [];
      for (const { unitId, move: given } of moves) {
        const place = ownUnitOnTable(play, unitId);
        if (place instanceof Refusal) return place;
        const move = asFlown(place.unit, given);
        const refusal = refuseAltitude(place.unit, given) ?? markMove(play, place.unit, move);
        if (refusal) return refusal;
        places.push(place);
        made.push(move);
      }
      const marked = describeMoves(places, made);
      if (turnId === undefined) return marked;
      const finished = finishTurn(play, turnId);
      return finished instanceof Refusal ? finished : `${marked}; ${finished}`;
    },
    { resumes: true },
  ),

  editUnit: command(
    'side',
    {
      unitId: id,
      card: schemas.card.optional(),
      tag: schemas.tag.optional(),
      nickname: name.nullish(),
      pilot: name.nullish(),
      abilities: schemas.abilities.nullish(),
      commander: z.boolean().nullish(),
    },
    (play, { unitId, abilities, commander, ...named }) => {
      const change = {
        ...named,
        ...(abilities !== undefined && { abilities: abilities?.length ? abilities : null }),
        ...(commander !== undefined && { commander: commander || null }),
      };
      if (Object.values(change).every((value) => value === undefined))
        return malformed('Name something about the unit to change.');
      const place = ownUnit(play, unitId);
      if (place instanceof Refusal) return place;
      const { side, player, lance, unit } = place;
      const others = unitsSeenBy(play.battle, lance.reserve ? side.id : null).filter(
        ({ id }) => id !== unitId,
      );
      const holder = change.tag && change.tag !== unit.tag && holderOfTag(others, change.tag);
      if (holder) return conflict('tagTaken', `${unitLabel(holder)} has that tag. Choose another.`);
      const { card } = change;
      const condition = card && fittedTo(card, unit.condition);
      const pending = card && condition && movedPending(play, unit, { ...unit, card, condition });
      const resized = { ...(condition && { condition }), ...(pending && { pending }) };
      return (
        recounting(play, () =>
          play.emit({ type: 'unitEdited', playerId: player.id, unitId, change: { ...change, ...resized } }),
        ) ?? unlessReserve(place, `The card of ${unitLabel(unit)} was edited${describeCrew(change)}`)
      );
    },
  ),

  /** Each part that is given replaces the same part of what is in force, what is pending, or the round's combat. */
  correctUnit: command(
    'side',
    {
      unitId: id,
      condition: schemas.condition.partial().optional(),
      pending: schemas.marks.partial().optional(),
      combat: schemas.unitCombat.partial().optional(),
    },
    (play, { unitId, condition, pending, combat }) => {
      if (!condition && !pending && !combat) return malformed('Give condition, pending or combat.');
      const place = pending || combat ? ownUnitOnTable(play, unitId) : ownUnit(play, unitId);
      if (place instanceof Refusal) return place;
      const { player, unit } = place;
      const { armor, structure, type } = unit.card;
      if ((pending || combat) && play.battle.phase !== 'movement' && play.battle.phase !== 'combat') {
        return conflict(
          'wrongMoment',
          'Nothing is pending outside Movement and Combat. Correct what is in force.',
        );
      }
      if (
        (condition?.lostArmor ?? pending?.armor ?? 0) > armor ||
        (condition?.lostStructure ?? pending?.structure ?? 0) > structure
      ) {
        return conflict('tooMuchDamage', `That card has ${armor} armor and ${structure} structure to lose.`);
      }
      if (condition?.heat && !tracksHeat(type)) return conflict('noHeat', 'That unit tracks no heat.');
      if ((condition?.heat ?? 0) > Math.max(shutdownHeat(unit), unit.condition.heat))
        return malformed(`condition.heat: this unit's scale ends at ${shutdownHeat(unit)}`);

      const corrected = { ...unit.condition, ...condition };
      const moved =
        (pending?.armor ?? pending?.structure) === undefined
          ? movedPending(play, unit, { ...unit, condition: corrected })
          : undefined;
      const marks = (pending ?? moved) && {
        armor: 0,
        structure: 0,
        effects: [],
        ...unit.pending,
        ...moved,
        ...pending,
      };

      const change = {
        ...(condition && { condition: corrected }),
        ...(marks && { pending: isBlank(marks) ? null : marks }),
        ...(combat && { combat: { ...NO_COMBAT, ...unit.combat, ...combat } }),
      };
      const after = { ...unit, ...change, pending: marks ?? unit.pending };
      const corrections = correctionsBetween(unit.card, markedOf(unit), markedOf(after));
      const clauses = [
        ...corrections.map(describeCorrection),
        ...(combat ? ["this round's firing and heat"] : []),
      ];
      // The End Phase's list of changes would otherwise go on showing the figures that were put right.
      const edited: GameEvent =
        play.battle.phase === 'end' && corrections.length > 0
          ? editedInEndPhase(player.id, unitId, change, [
              ...changesOf(unit),
              { key: 'corrected', corrections },
            ])
          : { type: 'unitEdited', playerId: player.id, unitId, change };
      return (
        recounting(play, () => play.emit(edited)) ??
        unlessReserve(place, `${unitLabel(unit)} was corrected by hand: ${list(clauses) || 'no change'}`)
      );
    },
  ),
};
