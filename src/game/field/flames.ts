/** Lighting a fire, for the commands that do only that and for attacks. */

import { conflict, Refusal, ruledOut } from '../../common/refusal.ts';
import { densityChanges } from '../../rules/fire/changes.ts';
import { lightFire, withOldSmoke } from '../../rules/fire/fire.ts';
import { catchesFire } from '../../rules/fire/ignition.ts';
import { describeNeeded } from '../../rules/working.ts';
import { SUBJECT } from '../engine/event.ts';
import { must } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import type { FieldPiece } from './field.ts';
import { type IgnitionCause, ignitionOf } from './fires.ts';
import { findOrAddPiece, remarkOnSmoke } from './pieces.ts';
import type { IgnitionAttempt } from './schemas.ts';

export function refuseWithoutFire(play: Play): Refusal | undefined {
  play.read(`${SUBJECT.settings}.fire`, SUBJECT.weather);
  return play.battle.settings.fire
    ? undefined
    : conflict('fireOff', 'Fire and smoke are off in this game. Turn them on first.');
}

export function setAlight(play: Play, piece: FieldPiece, inferno: boolean): void {
  const ground = { terrain: must(piece.terrain ?? undefined, 'terrain'), tf: piece.tf };
  const lit = withOldSmoke(lightFire(piece.id, ground, play.battle.round, inferno), piece.fire?.smoke);
  const { id: pieceId, terrain, tf, ...flames } = lit;
  play.emit({ type: 'pieceChanged', pieceId, change: { terrain, tf, fire: { ...flames, foughtRounds: 0 } } });
  if (piece.fire) remarkOnSmoke(play, densityChanges(piece.fire, lit));
}

/** Tries to light a piece, and says how it went. */
export function tryToIgnite(
  play: Play,
  { piece: ref, inferno = false, override, dice, byApp }: IgnitionAttempt,
  cause: Omit<IgnitionCause, 'inferno' | 'override'>,
): string | Refusal {
  const piece = refuseWithoutFire(play) ?? findOrAddPiece(play, ref);
  if (piece instanceof Refusal) return piece;
  const number = ignitionOf(play.battle, piece, { ...cause, inferno, override });
  if (!number.allowed) return ruledOut(number);
  if (number.automatic) {
    setAlight(play, piece, true);
    return `${piece.label} was set alight by inferno`;
  }
  if (dice === undefined) return conflict('rollDue', 'One more roll is due: Ignition.');
  const rolled = play.twoDice(dice);
  const caught = catchesFire(number, rolled);
  if (caught) setAlight(play, piece, false);
  const details = `${describeNeeded(number.total, override !== undefined)}, rolled ${rolled}${byApp || dice === 'roll' ? ', app dice' : ''}`;
  return `${piece.label} ${caught ? 'caught fire' : 'did not catch fire'}${cause.deliberate ? '' : ' by accident'} (${details})`;
}
