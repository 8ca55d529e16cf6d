/** A card as its form holds it. Move and Damage come in pieces, so that a number pad is enough for them. */
import { type CardCheck, cardText, checkCard } from '../../../../forces/check/card.ts';
import { type Card, familyOf, parseUnitType } from '../../../../rules/card/card.ts';
import { parseMove } from '../../../../rules/card/move.ts';

/** The mode of a Move that the pieces cannot hold, such as one with three values. */
export const AS_PRINTED = 'printed';

type MovePieces = Record<'move' | 'mode' | 'jump', string>;

export type TypedCard = MovePieces &
  Record<Exclude<keyof Card, 'damage'> | 'short' | 'medium' | 'long' | 'extreme', string>;

export const BLANK_CARD: TypedCard = {
  name: '',
  type: 'BM',
  size: '',
  move: '',
  mode: '',
  jump: '',
  short: '',
  medium: '',
  long: '',
  extreme: '',
  overheat: '',
  armor: '',
  structure: '',
  specials: '',
  skill: '',
  basePoints: '',
  role: '',
  year: '',
  threshold: '',
  arcs: '',
};

/** Nothing has been typed. Its kind is carried over from the card before, so that does not count. */
export function isUntouched({ type: _type, mode: _mode, ...boxes }: TypedCard): boolean {
  return Object.values(boxes).every((text) => text.trim() === '');
}

function usualMode(type: string): string {
  const modes: Record<string, string> = { vehicle: 't', infantry: 'f', aerospace: 'a' };
  return modes[familyOf(parseUnitType(type) ?? 'BM')] ?? '';
}

/** A new kind of unit brings its usual way of moving, but a hover tank stays one when it becomes a support vehicle. */
export function withType(typed: TypedCard, type: string): TypedCard {
  const keepsMode = typed.mode === AS_PRINTED || usualMode(type) === usualMode(typed.type);
  return { ...typed, type, mode: keepsMode ? typed.mode : usualMode(type) };
}

const BARE_NUMBER = /^[\d.,]+$/;

function joinMove(pieces: MovePieces): string {
  const [move, jump, mode] = [pieces.move.trim(), pieces.jump.trim(), pieces.mode];
  if (mode === AS_PRINTED) return move;
  const ground = BARE_NUMBER.test(move) ? move + mode : move;
  if (Number(jump) === 0) return ground;
  const jumping = jump.replace(/j?$/i, 'j');
  // A card prints one value for a unit that jumps as far as it walks.
  const isOneValue = move === '' || (move === jump && (mode === '' || mode === 'f'));
  return isOneValue ? jumping : `${ground}/${jumping}`;
}

export function checkTyped(typed: TypedCard): CardCheck {
  const bands = [typed.short, typed.medium, typed.long, typed.extreme].map((value) => value.trim());
  const given = bands[3] ? bands : bands.slice(0, 3);
  const damage = bands.some(Boolean) ? given.map((value) => value || '0').join('/') : '';
  return checkCard({ ...typed, move: joinMove(typed), damage });
}

/** `checkTyped` gives the same card back. */
export function typedCard(card: Card): TypedCard {
  const [short = '', medium = '', long = '', extreme = ''] = card.damage.split('/');
  const whole = { ...cardText(card), short, medium, long, extreme, mode: AS_PRINTED, jump: '' };
  const values = parseMove(card.move, card.type) ?? [];
  const inPieces = {
    ...whole,
    move: String(values[0]?.amount),
    mode: values.find(({ suffix }) => suffix !== 'j')?.suffix ?? '',
    jump: String(values.find(({ suffix }) => suffix === 'j')?.amount ?? ''),
  };
  return checkTyped(inPieces).card?.move === card.move ? inPieces : whole;
}
