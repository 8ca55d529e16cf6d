/** Terrain, objectives and the scenario. They work with fire off as well. */
import { z } from 'zod';
import { conflict, malformed, Refusal, ruledOut } from '../../common/refusal.ts';
import { whole } from '../../common/schemas.ts';
import { count, list } from '../../common/words.ts';
import { clearWoods } from '../../rules/fire/terrain.ts';
import { command } from '../engine/command.ts';
import { LIMITS } from '../engine/limits.ts';
import { findPlayer, findSide, must, NO_SUCH_SIDE } from '../engine/lookup.ts';
import { refuseUnlessAt } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import { mayEdit, NOT_EDITOR } from '../engine/rights.ts';
import * as valid from '../engine/validation.ts';
import { callOffCrews, giveUpAttack, ownParticipant } from './crews.ts';
import { findPiece } from './field.ts';
import { labelOf } from './fires.ts';
import { correctedGround, factorText } from './ground.ts';
import { addPiece, damagePiece, findOrAddPiece, NO_SUCH_PIECE, starveFire } from './pieces.ts';
import * as schemas from './schemas.ts';
import { setWeather } from './weather.ts';

const { id } = valid;

export const terrainCommands = {
  addPieces: command(
    'player',
    { pieces: z.array(schemas.newPiece).min(1).max(LIMITS.pieces) },
    (play, { pieces }) => {
      const labels: string[] = [];
      for (const given of pieces) {
        const piece = addPiece(play, given);
        if (piece instanceof Refusal) return piece;
        labels.push(piece.tf === null ? piece.label : `${piece.label} (${factorText(piece)})`);
      }
      return `${labels.length > 4 ? count(labels.length, 'piece') : list(labels)} came onto the field`;
    },
  ),

  editPiece: command(
    'player',
    { pieceId: id, ...schemas.newPiece.partial().shape, startTf: schemas.factor.optional() },
    (play, { pieceId, ...sent }) => {
      const piece = findPiece(play.battle, pieceId);
      if (!piece) return NO_SUCH_PIECE;
      const named: typeof sent = Object.fromEntries(
        Object.entries(sent).filter(([, value]) => value !== undefined),
      );
      const keys = Object.keys(named);
      const { startTf: _, ...given } = named;
      if (keys.length === 0) return malformed('Name something about the piece to change.');
      const placing = keys.join() === 'at';
      if (!placing && (piece.objective || given.objective) && !mayEdit(play.who)) return NOT_EDITOR;
      if (given.sideId && !findSide(play.battle, given.sideId)) return NO_SUCH_SIDE;
      if (given.terrain === null && piece.fire)
        return conflict('alight', `${piece.label} is burning or smoking, so it is terrain.`);

      const ground = correctedGround(piece, named);
      play.emit({ type: 'pieceChanged', pieceId, change: { ...given, ...ground } });
      if (ground.tf === 0) starveFire(play, pieceId);
      if (placing) return `${piece.label} was ${given.at ? 'placed on' : 'taken off'} the sketch`;
      return ground.tf === piece.tf
        ? `${piece.label} was edited`
        : `${piece.label} was set by hand to ${factorText(ground) ?? 'no TF'}`;
    },
  ),

  /** For players who have done their own sums. */
  damagePiece: command(
    'player',
    { pieceId: id, damage: whole(1, LIMITS.damage) },
    (play, { pieceId, damage }) => {
      const piece = findOrAddPiece(play, { pieceId });
      if (piece instanceof Refusal) return piece;
      if (!piece.tf) return conflict('noFactor', `${piece.label} has no TF or CF left to lose.`);
      damagePiece(play, piece, damage);
      return `${piece.label} took ${damage} damage`;
    },
  ),

  /** A unit with SAW or ENG gives up its attack. */
  clearWoods: command('side', { round: valid.round, unitId: id, piece: schemas.pieceRef }, (play, sent) => {
    const cutter =
      refuseUnlessAt(play.battle, sent.round, 'combat') ?? ownParticipant(play, { unitId: sent.unitId });
    if (cutter instanceof Refusal) return cutter;
    const piece = findOrAddPiece(play, sent.piece);
    if (piece instanceof Refusal) return piece;
    const unit = must(cutter.unit, 'a unit');
    const cut = clearWoods(unit.card.specials, { terrain: piece.terrain ?? 'clear', tf: piece.tf });
    if (!cut.allowed) return ruledOut(cut);
    giveUpAttack(play, unit, { fired: false });
    damagePiece(play, piece, (piece.tf ?? 0) - (cut.piece.tf ?? 0));
    return `${cutter.label} cut into ${piece.label}`;
  }),

  /** A piece, a cloud, a firefighting crew or a paper unit in fire. */
  removeFromField: command('side', { itemId: id }, (play, { itemId }) => {
    const { pieces, clouds, crews, inFire } = play.battle.field;
    if (!Object.hasOwn({ ...pieces, ...clouds, ...crews, ...inFire }, itemId)) return NO_SUCH_PIECE;
    if (pieces[itemId]?.objective && !mayEdit(play.who)) return NOT_EDITOR;
    const crew = crews[itemId];
    const owner = findPlayer(play.battle, (crew ?? inFire[itemId])?.playerId ?? '');
    const denied = play.refuseFor({ sideId: owner?.side.id });
    if (denied) return denied;
    const label = labelOf(play.battle, crew?.pieceId ?? itemId);
    callOffCrews(play, itemId);
    if (crew) return `A crew stopped fighting the fire on ${label}`;
    play.emit({ type: 'takenOffField', itemId });
    return inFire[itemId] ? `${label} was not in fire after all` : `${label} was taken off the field`;
  }),

  editScenario: command(
    'editor',
    { notes: schemas.notes.optional(), size: schemas.size.optional() },
    (play, { notes, size }) => {
      if (notes === undefined && !size) return malformed('Give notes, or size.');
      play.emit({
        type: 'scenarioEdited',
        change: { ...(notes !== undefined && { notes }), ...(size && { size }) },
      });
      return size && notes === undefined
        ? `The table is ${size.width}" by ${size.depth}"`
        : 'The scenario notes were changed';
    },
  ),
};

/** Replaces the pieces, notes, weather and round limit. */
export function layOut(play: Play, layout: schemas.Layout): Refusal | undefined {
  const { notes, size, wind, conditions, fire, shiftingWind, roundLimit } = layout;
  const { field, sides } = play.battle;
  for (const itemId of Object.keys({ ...field.pieces, ...field.clouds })) {
    callOffCrews(play, itemId);
    play.emit({ type: 'takenOffField', itemId });
  }
  play.emit(
    { type: 'scenarioEdited', change: { notes, size } },
    { type: 'settingsChanged', change: { fire, shiftingWind, roundLimit } },
  );
  setWeather(play, wind, conditions);
  for (const { side, ...given } of layout.pieces) {
    const piece = addPiece(play, { ...given, sideId: sides[side ?? sides.length]?.id });
    if (piece instanceof Refusal) return piece;
  }
  return undefined;
}
