/** What the End Phase offers as lying downwind of a fire. */
import type { FieldPiece, FieldState } from '../../../../game/field/field.ts';
import { isDownwind, WIND } from '../../../../rules/fire/weather.ts';
import { allPieces, mayCatch } from '../../../parts/field/selectors.ts';

/** The sketch holds only the middle of a piece, whose edge may be this much nearer. */
const SLACK_INCHES = 6;
/** Beyond this many, unplaced pieces are left to the full list. */
const MOST_GUESSES = 4;

export interface Candidates {
  /** The sketch shows them downwind, and near enough. */
  sketched: FieldPiece[];
  /** The sketch cannot tell. */
  unknown: FieldPiece[];
}

export function candidatesFor(field: FieldState, source: FieldPiece): Candidates {
  const { direction, force } = field.wind;
  const reach = (WIND.rows[force].jumpInches ?? 0) + SLACK_INCHES;
  const open = allPieces({ field }).filter((piece) => mayCatch(piece) && !(piece.id in source.downwind));
  const from = source.at;
  // A piece that has this fire downwind of it must lie upwind, so it is not offered.
  const unknown = open.filter(({ at, downwind }) => (!at || !from) && !(source.id in downwind));
  return {
    sketched: open.filter(
      ({ at }) =>
        at && from && isDownwind(from, at, direction) && Math.hypot(at.x - from.x, at.y - from.y) <= reach,
    ),
    unknown: unknown.length > MOST_GUESSES ? [] : unknown,
  };
}
