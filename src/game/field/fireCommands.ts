/** Wind, fire and smoke. They need the game's `fire` setting. */
import { z } from 'zod';
import { conflict, malformed, Refusal, ruledOut } from '../../common/refusal.ts';
import { either, whole } from '../../common/schemas.ts';
import { count, list } from '../../common/words.ts';
import { windAfter } from '../../rules/fire/field.ts';
import { smokeRound } from '../../rules/fire/smoke.ts';
import { crewKindOf } from '../../rules/fire/units.ts';
import { CONDITION_LABELS, rolledWind, WIND, type Wind } from '../../rules/fire/weather.ts';
import { damageValue, dice, paperUnit } from '../damage/schemas.ts';
import { type CommandKind, command, type Outcome } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import type { Right } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import { inFire } from '../units/schemas.ts';
import { addCloud } from './clouds.ts';
import { giveUpAttack, ownParticipant } from './crews.ts';
import { settleFires } from './endPhase.ts';
import { canBurn, isAlight } from './field.ts';
import { blastOn, engineField, isFireOwed } from './fires.ts';
import { refuseWithoutFire, setAlight, tryToIgnite } from './flames.ts';
import { damagePiece, findOrAddPiece, NO_SUCH_PIECE, putOutFire } from './pieces.ts';
import * as schemas from './schemas.ts';
import { crewKind, crewUnits } from './schemas.ts';
import { remarkOnTrails, setWeather } from './weather.ts';

const { id, flag, round } = valid;
const oneDie = z.union([whole(1, 6), z.literal('roll')], 'must be a 1D6 from 1 to 6, or "roll"');
const numbers = z.record(valid.newId, schemas.targetNumber).optional();

function fireCommand<Shape extends z.ZodRawShape>(
  right: Right,
  shape: Shape,
  run: (play: Play, command: z.infer<z.ZodObject<Shape>>) => Outcome,
): CommandKind<z.infer<z.ZodObject<Shape>>> {
  return command(right, shape, (play, sent) => refuseWithoutFire(play) ?? run(play, sent));
}

/** Crews and units in fire must be entered before that round's fires are worked out. */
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
    'editor',
    {
      wind: schemas.wind.optional(),
      windDice: z.strictObject({ direction: oneDie, force: oneDie }).optional(),
      conditions: schemas.conditions.optional(),
    },
    (play, { wind, windDice, conditions }) => {
      if (wind ? windDice : !windDice && !conditions)
        return malformed('Give wind or windDice, or conditions.');
      const faces =
        windDice &&
        [windDice.direction, windDice.force].map((die) => (die === 'roll' ? play.rollDie() : die));
      const given = faces ? rolledWind(faces[0] ?? 1, faces[1] ?? 1) : wind;
      const next = given && windAfter(engineField(play.battle.field), given);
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
    'player',
    {
      ...schemas.ignitionAttempt.shape,
      deliberate: z.boolean(),
      heatWeapon: flag,
      indirect: flag,
      damage: whole(0, LIMITS.damage).optional(),
      keepDamage: flag,
    },
    (play, { deliberate, heatWeapon, indirect, damage = 0, keepDamage, ...attempt }) => {
      const piece = findOrAddPiece(play, attempt.piece);
      if (piece instanceof Refusal) return piece;
      const hit = damagePiece(play, piece, damage);
      const result = tryToIgnite(
        play,
        { ...attempt, piece: { pieceId: piece.id } },
        { deliberate, heatWeapon, indirect },
      );
      const stands = result instanceof Refusal && result.code !== 'rollDue' && keepDamage && hit !== piece;
      return stands ? `${piece.label} took ${damage} damage, and no new fire started` : result;
    },
  ),

  /** By hand: lights it or puts it out without a roll, or sets its smoke. */
  correctFire: fireCommand(
    'player',
    { pieceId: id, burning: flag, density: schemas.density.optional(), smoke: schemas.smoke.nullish() },
    (play, { pieceId, burning, density, smoke }) => {
      const piece = findOrAddPiece(play, { pieceId });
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
        putOutFire(play, pieceId);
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

  /** An area attack on a burning piece. It damages the piece, as the same attack by a card does. */
  blastFire: fireCommand(
    'player',
    { pieceId: id, damage: whole(0, LIMITS.damage), inferno: flag, keepDamage: flag },
    (play, { pieceId, damage, inferno, keepDamage }) => {
      const piece = findOrAddPiece(play, { pieceId });
      if (piece instanceof Refusal) return piece;
      const ruling = blastOn(play.battle, piece, damage, inferno);
      if (!ruling.allowed) {
        const stands = keepDamage && damagePiece(play, piece, damage) !== piece;
        return stands ? `A blast of ${damage} hit ${piece.label}` : ruledOut(ruling);
      }
      putOutFire(play, pieceId);
      damagePiece(play, piece, damage);
      return `A blast of ${damage} put out the fire on ${piece.label}`;
    },
  ),

  /** A smoke round. Its density follows from the launcher's damage. */
  placeSmoke: fireCommand(
    'side',
    { launcherDamage: damageValue, unitId: id.optional(), at: schemas.point.nullish() },
    (play, { launcherDamage, unitId, at = null }) => {
      const shooter =
        unitId === undefined
          ? undefined
          : (refuseUnlessAt(play.battle, play.battle.round, 'combat') ?? ownParticipant(play, { unitId }));
      if (shooter instanceof Refusal) return shooter;
      if (shooter?.unit) giveUpAttack(play, shooter.unit, { fired: true });
      const { density } = smokeRound('', launcherDamage);
      const label = addCloud(play, density, at);
      if (label instanceof Refusal) return label;
      return `${shooter ? `${shooter.label} laid` : 'A smoke round laid'} ${density} smoke: ${label}`;
    },
  ),

  editCloud: fireCommand(
    'player',
    { cloudId: valid.newId, density: schemas.density.optional(), at: schemas.point.nullish() },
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
    'player',
    { fireId: id, piece: schemas.pieceRef, gapInches: valid.inches.nullable() },
    (play, { fireId, piece: ref, gapInches }) => {
      const source = findOrAddPiece(play, { pieceId: fireId });
      if (source instanceof Refusal) return source;
      const piece = findOrAddPiece(play, ref);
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
    'side',
    { round, playerId: id, name: valid.name, paper: paperUnit, ...inFire.shape },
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
    'side',
    {
      round,
      pieceId: id,
      crew: either(
        { unitId: z.strictObject({ unitId: id }) },
        z.strictObject({ playerId: id, kind: crewKind, units: crewUnits }),
      ),
    },
    (play, { round, pieceId, crew }) => {
      const piece = refuseTooLate(play, round) ?? findOrAddPiece(play, { pieceId });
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
    'player',
    {
      round,
      overrides: z.strictObject({ firefighting: numbers, dissipation: numbers, spread: numbers }).optional(),
      ...dice,
    },
    (play, sent) => {
      const refusal = refuseWithoutFire(play) ?? refuseUnlessAt(play.battle, sent.round, 'end');
      if (refusal) return refusal;
      if (!isFireOwed(play.battle)) return conflict('nothingOwed', 'There is no fire or smoke to work out.');
      const clause = settleFires(play, sent);
      return clause instanceof Refusal ? clause : `Fire and smoke ${clause}`;
    },
    { resumes: true },
  ),
};
