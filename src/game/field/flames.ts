/** Lighting a fire and blowing one out, for the commands that do only that and for attacks. */
import { lightFire } from '../../rules/fire/fire.ts';
import { catchesFire } from '../../rules/fire/ignition.ts';
import { blastPutsOut } from '../../rules/fire/units.ts';
import { SUBJECT } from '../event.ts';
import type { GameEvent } from '../events.ts';
import { must } from '../lookup.ts';
import type { Play } from '../play.ts';
import { conflict, Refusal } from '../refusal.ts';
import type { FieldPiece, Flames } from './field.ts';
import { ignitionOf, type Spark } from './fires.ts';
import { reachPiece } from './pieces.ts';
import type { Kindling } from './schemas.ts';

export function refuseWithoutFire(play: Play): Refusal | undefined {
  play.read(`${SUBJECT.settings}.fire`, SUBJECT.weather);
  return play.battle.settings.fire
    ? undefined
    : conflict('fireOff', 'Fire and smoke are off in this game. Turn them on first.');
}

/** A piece that catches again keeps the smoke that still hangs over it. */
export function setAlight(play: Play, piece: FieldPiece, inferno: boolean): void {
  const ground = { terrain: must(piece.terrain ?? undefined, 'terrain'), tf: piece.tf };
  const { id: _, terrain, tf, ...flames } = lightFire(piece.id, ground, play.battle.round, inferno);
  const fire = { ...flames, smoke: piece.fire?.smoke ?? null, foughtRounds: 0 };
  play.emit({ type: 'pieceChanged', pieceId: piece.id, change: { terrain, tf, fire } });
}

/** A fire that has made no smoke leaves nothing to keep. */
export function goneOut(pieceId: string, fire: Flames, round: number): GameEvent {
  return { type: 'pieceChanged', pieceId, change: { fire: fire.smoke && { ...fire, outRound: round } } };
}

/** Tries to light a piece, and says how it went. */
export function kindle(
  play: Play,
  { piece: ref, inferno = false, override, dice, byApp }: Kindling,
  cause: Omit<Spark, 'inferno' | 'override'>,
): string | Refusal {
  const piece = refuseWithoutFire(play) ?? reachPiece(play, ref);
  if (piece instanceof Refusal) return piece;
  const number = ignitionOf(play.battle, piece, { ...cause, inferno, override });
  if (!number.allowed) return conflict(number.code, number.message);
  if (number.automatic) {
    setAlight(play, piece, true);
    return `${piece.label} was set alight by inferno`;
  }
  if (dice === undefined) return conflict('rollDue', 'One more roll is due: Ignition.');
  const rolled = play.twoDice(dice);
  const caught = catchesFire(number, rolled);
  if (caught) setAlight(play, piece, false);
  const details = `needed ${number.total}${override === undefined ? '' : ' by override'}, rolled ${rolled}${byApp || dice === 'roll' ? ', app dice' : ''}`;
  return `${piece.label} ${caught ? 'caught fire' : 'did not catch fire'}${cause.deliberate ? '' : ' by accident'} (${details})`;
}

/** An area attack on a piece. Says that it blew the fire out, or why not. */
export function blast(
  play: Play,
  piece: FieldPiece,
  damage: number,
  infernoAttack: boolean | undefined,
): string | Refusal {
  const { fire } = piece;
  if (fire?.outRound !== null) return conflict('notBurning', `${piece.label} is not burning.`);
  const ruling = blastPutsOut(
    { damage, infernoAttack, infernoFire: fire.inferno },
    play.battle.settings.rules,
  );
  if (!ruling.allowed) return conflict(ruling.code, ruling.message);
  play.emit(goneOut(piece.id, fire, play.battle.round));
  return `A blast of ${damage} put out the fire on ${piece.label}`;
}
