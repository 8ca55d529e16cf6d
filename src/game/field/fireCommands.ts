/** Wind, fire and smoke. They need the game's `fire` setting. */
import { z } from 'zod';
import { smokeRound } from '../../rules/fire/smoke.ts';
import { crewKindOf } from '../../rules/fire/units.ts';
import { CONDITION_LABELS, rolledWind, WIND, type Wind } from '../../rules/fire/weather.ts';
import { damageValue, paperUnit } from '../combat/paperUnit.ts';
import { dice } from '../combat/schemas.ts';
import { type CommandKind, command, type Outcome } from '../command.ts';
import * as fields from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Play } from '../play.ts';
import { conflict, malformed, Refusal } from '../refusal.ts';
import { mayEdit, NOT_EDITOR } from '../rights.ts';
import { refuseUnlessAt } from '../turns/moment.ts';
import { inFire } from '../units/schemas.ts';
import { count, list } from '../words.ts';
import { giveUpAttack, ownParticipant } from './crews.ts';
import { settleFires } from './endPhase.ts';
import { crewKind, crewUnits } from './events.ts';
import { canBurn, isAlight } from './field.ts';
import { isFireOwed } from './fires.ts';
import { blast, goneOut, kindle, refuseWithoutFire, setAlight } from './flames.ts';
import { nextLabel } from './ground.ts';
import { damagePiece, NO_SUCH_PIECE, reachPiece } from './pieces.ts';
import * as schemas from './schemas.ts';
import { remarkOnTrails, setWeather } from './weather.ts';

const { id, flag, round } = fields;
const oneDie = z.union([fields.whole(1, 6), z.literal('roll')], 'must be a 1D6 from 1 to 6, or "roll"');
const numbers = z.record(fields.newId, schemas.targetNumber).optional();

function fireCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (play: Play, command: z.infer<z.ZodObject<Shape>>) => Outcome,
): CommandKind<z.infer<z.ZodObject<Shape>>> {
  return command(shape, (play, sent) => refuseWithoutFire(play) ?? run(play, sent));
}

/** What the End Phase is told must come before it is worked out. */
function refuseTooLate({ battle }: Play, meant: number): Refusal | undefined {
  const open = battle.round === meant && battle.field.settled.round < meant;
  return open ? undefined : conflict('wrongMoment', `The fires of round ${meant} cannot be changed now.`);
}

function describeWind({ direction, force }: Wind): string {
  return force === 0
    ? 'it is calm'
    : `the wind is ${WIND.rows[force].label.toLowerCase()}, blowing ${direction}`;
}

export const fireCommands = {
  setWeather: fireCommand(
    {
      wind: schemas.wind.optional(),
      windDice: z.strictObject({ direction: oneDie, force: oneDie }).optional(),
      conditions: schemas.conditions.optional(),
    },
    (play, { wind, windDice, conditions }) => {
      if (!mayEdit(play.who)) return NOT_EDITOR;
      if (wind ? windDice : !windDice && !conditions)
        return malformed('Give wind or windDice, or conditions.');
      const faces =
        windDice &&
        [windDice.direction, windDice.force].map((die) => (die === 'roll' ? play.rollDie() : die));
      const next = faces ? rolledWind(faces[0] ?? 1, faces[1] ?? 1) : wind;
      if (next) remarkOnTrails(play, next);
      setWeather(play, next ?? play.battle.field.wind, conditions);
      const named = conditions?.map((condition) => CONDITION_LABELS[condition].toLowerCase());
      const clauses = [
        ...(next ? [`${describeWind(next)}${faces ? ` (rolled ${list(faces.map(String))})` : ''}`] : []),
        ...(named
          ? [named.length > 0 ? `the conditions are ${list(named)}` : 'there are no special conditions']
          : []),
      ];
      return `From now on ${list(clauses)}`;
    },
  ),

  /** The roll after a hit on terrain, with any `damage` that the shot did, or after a stray shot. */
  ignite: fireCommand(
    {
      ...schemas.kindling.shape,
      deliberate: z.boolean(),
      heatWeapon: flag,
      indirect: flag,
      damage: fields.whole(0, LIMITS.damage).optional(),
    },
    (play, { deliberate, heatWeapon, indirect, damage = 0, ...kindling }) => {
      const piece = reachPiece(play, kindling.piece);
      if (piece instanceof Refusal) return piece;
      damagePiece(play, piece, damage);
      return kindle(
        play,
        { ...kindling, piece: { pieceId: piece.id } },
        { deliberate, heatWeapon, indirect },
      );
    },
  ),

  /** By hand: lights it or puts it out without a roll, or sets its smoke. */
  correctFire: fireCommand(
    { pieceId: id, burning: flag, density: schemas.density.optional(), smoke: schemas.smoke.nullish() },
    (play, { pieceId, burning, density, smoke }) => {
      const piece = reachPiece(play, { pieceId });
      if (piece instanceof Refusal) return piece;
      const { fire, label } = piece;
      if ((burning === undefined) === (density === undefined && smoke === undefined))
        return malformed('Give either burning, or density and smoke.');
      if (burning && !canBurn(piece)) return conflict('nothingBurns', 'That does not burn.');
      if (burning === isAlight(piece))
        return conflict('noChange', `${label} is ${burning ? 'burning already' : 'not burning'}.`);
      if (burning) {
        setAlight(play, piece, false);
        return `${label} was set alight by hand`;
      }
      if (!fire) return conflict('notBurning', `${label} has no fire or smoke.`);
      if (burning === false) {
        play.emit(goneOut(pieceId, fire, play.battle.round));
        return `The fire on ${label} was put out by hand`;
      }
      const next = {
        ...fire,
        density: density ?? fire.density,
        smoke: smoke === undefined ? fire.smoke : smoke,
      };
      play.emit({
        type: 'pieceChanged',
        pieceId,
        change: { fire: next.smoke || isAlight(piece) ? next : null },
      });
      return `The smoke of ${label} was set by hand`;
    },
  ),

  blastFire: fireCommand(
    { pieceId: id, damage: fields.whole(0, LIMITS.damage), inferno: flag },
    (play, { pieceId, damage, inferno }) => {
      const piece = reachPiece(play, { pieceId });
      return piece instanceof Refusal ? piece : blast(play, piece, damage, inferno);
    },
  ),

  /** A smoke round. Its density follows from the launcher's damage. */
  placeSmoke: fireCommand(
    { launcherDamage: damageValue, unitId: id.optional(), at: schemas.point.nullish() },
    (play, { launcherDamage, unitId, at = null }) => {
      const others = Object.values(play.battle.field.clouds);
      if (others.length >= LIMITS.pieces)
        return conflict('limit', `A game has at most ${LIMITS.pieces} clouds of smoke.`);
      const shooter =
        unitId === undefined
          ? undefined
          : (refuseUnlessAt(play.battle, play.battle.round, 'combat') ?? ownParticipant(play, { unitId }));
      if (shooter instanceof Refusal) return shooter;
      if (shooter?.unit) giveUpAttack(play, shooter.unit, { fired: true });
      const cloud = { ...smokeRound(play.newId('c'), launcherDamage), label: nextLabel('Smoke', others), at };
      play.emit({ type: 'cloudSet', cloud });
      return `${shooter ? `${shooter.label} laid` : 'A smoke round laid'} ${cloud.density} smoke: ${cloud.label}`;
    },
  ),

  editCloud: fireCommand(
    { cloudId: fields.newId, density: schemas.density.optional(), at: schemas.point.nullish() },
    (play, { cloudId, density, at }) => {
      const cloud = play.battle.field.clouds[cloudId];
      if (!cloud) return NO_SUCH_PIECE;
      play.emit({
        type: 'cloudSet',
        cloud: { ...cloud, density: density ?? cloud.density, at: at === undefined ? cloud.at : at },
      });
      return density
        ? `${cloud.label} was set by hand to ${density}`
        : `${cloud.label} was moved on the sketch`;
    },
  ),

  /** A null gap says that the piece is not downwind after all. */
  setDownwind: fireCommand(
    { fireId: id, piece: schemas.pieceRef, gapInches: fields.inches.nullable() },
    (play, { fireId, piece: ref, gapInches }) => {
      const source = reachPiece(play, { pieceId: fireId });
      if (source instanceof Refusal) return source;
      const piece = reachPiece(play, ref);
      if (piece instanceof Refusal) return piece;
      if (piece.id === source.id || piece.terrain === null)
        return conflict('nothingBurns', 'Choose another piece of terrain.');
      const { [piece.id]: _, ...others } = source.downwind;
      play.emit({
        type: 'pieceChanged',
        pieceId: fireId,
        change: { downwind: gapInches === null ? others : { ...others, [piece.id]: gapInches } },
      });
      return `${piece.label} is ${gapInches === null ? 'not ' : ''}downwind of ${source.label}${gapInches ? `, across ${gapInches}"` : ''}`;
    },
  ),

  /** For a paper unit. A card carries this with its move. */
  markInFire: fireCommand(
    { round, playerId: id, name: fields.name, paper: paperUnit, ...inFire.shape },
    (play, { round, ...entry }) => {
      const owner = refuseTooLate(play, round) ?? ownParticipant(play, entry);
      if (owner instanceof Refusal) return owner;
      if (Object.keys(play.battle.field.inFire).length >= LIMITS.pieces)
        return conflict('limit', 'Too many units are in fire.');
      play.emit({ type: 'paperUnitInFire', entryId: play.newId('e'), entry });
      return `${owner.label} ${entry.path === 'stayed' ? 'stayed in' : 'moved through'} fire`;
    },
  ),

  fightFire: fireCommand(
    {
      round,
      pieceId: id,
      crew: fields.either(
        { unitId: z.strictObject({ unitId: id }) },
        z.strictObject({ playerId: id, kind: crewKind, units: crewUnits }),
      ),
    },
    (play, { round, pieceId, crew }) => {
      const piece = refuseTooLate(play, round) ?? reachPiece(play, { pieceId });
      if (piece instanceof Refusal) return piece;
      if (!isAlight(piece)) return conflict('notBurning', `${piece.label} is not burning.`);
      const name = 'kind' in crew ? count(crew.units, crew.kind === 'ff' ? 'FF unit' : 'infantry unit') : '';
      const who = ownParticipant(play, 'kind' in crew ? { playerId: crew.playerId, paper: {}, name } : crew);
      if (who instanceof Refusal) return who;
      const crews = Object.values(play.battle.field.crews);
      if (crews.length >= LIMITS.pieces) return conflict('limit', 'Too many crews are fighting fires.');

      const { unit, player, label } = who;
      const { kind, units } = 'kind' in crew ? crew : { kind: unit && crewKindOf(unit.card), units: 1 };
      if (!kind) return conflict('noFirefighters', 'Only infantry and FF units fight fires.');
      if (unit) {
        if (crews.some(({ unitId }) => unitId === unit.id))
          return conflict('noChange', `${label} is fighting a fire already.`);
        giveUpAttack(play, unit, { fired: false });
      }
      play.emit({
        type: 'crewAssigned',
        entryId: play.newId('e'),
        crew: { pieceId, playerId: player.id, unitId: unit?.id ?? null, kind, units },
      });
      return `${label} set about the fire on ${piece.label}`;
    },
  ),

  settleFires: command(
    {
      round,
      overrides: z.strictObject({ firefighting: numbers, dissipation: numbers, spread: numbers }).optional(),
      ...dice,
    },
    (play, sent) =>
      refuseWithoutFire(play) ??
      refuseUnlessAt(play.battle, sent.round, 'end') ??
      (isFireOwed(play.battle)
        ? settleFires(play, sent)
        : conflict('nothingOwed', 'There is no fire or smoke to work out.')),
    { resumes: true },
  ),
};
