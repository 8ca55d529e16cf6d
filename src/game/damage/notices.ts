/** What players are told of hits on their units, as data and in words. */
import { list } from '../../common/words.ts';
import type { PaperMark } from '../../rules/damage/paper.ts';
import { describePaperMark } from '../../rules/damage/paper.ts';
import { UNIT_MARKERS, type UnitMarker } from '../../rules/unit/markers.ts';

export type Cause =
  | { key: 'attack'; by: string }
  | { key: 'damage'; points: number }
  | { key: 'ownAttack' | 'fire' | 'spotting' };

export type NoticeFacts =
  /** What to mark by hand on the unit of that name. */
  | { key: 'toMark'; unit: string; cause: Cause; marks: PaperMark[] }
  /** Who hit a card, which the app has marked itself. */
  | { key: 'hit'; by: string; damage: number; heat: number; marker?: UnitMarker };

/** What a player has been told in this round: what to mark on paper or, with a `unitId`, who hit that card. */
export interface Notice {
  playerId: string;
  unitId?: string;
  text: string;
  /** A game that was stored without them has only the text. */
  facts?: NoticeFacts;
}

function describeCause(cause: Cause): string {
  switch (cause.key) {
    case 'attack':
      return `hit by ${cause.by}`;
    case 'damage':
      return `after ${cause.points} damage`;
    case 'ownAttack':
      return 'by its own attack';
    case 'fire':
      return 'in fire';
    case 'spotting':
      return 'as a spotter';
  }
}

/** "Ana's Tank, hit by Lantern (A1)". */
export function describeSubject({ unit, cause }: { unit: string; cause: Cause }): string {
  return `${unit}, ${describeCause(cause)}`;
}

export function describeMarks(marks: readonly PaperMark[]): string {
  return marks.map(describePaperMark).join(' ');
}

/** "for 3 and 1 heat". */
export function describeDealt(damage: number, heat: number): string {
  return `for ${damage}${heat > 0 ? ` and ${heat} heat` : ''}`;
}

/** "Hit by Lantern (A1) for 3", or "Hit by Lantern (A1), and marked Narc". */
function describeHit({ by, damage, heat, marker }: Extract<NoticeFacts, { key: 'hit' }>): string {
  const dealt = marker && damage + heat === 0 ? '' : ` ${describeDealt(damage, heat)}`;
  return `Hit by ${by}${dealt}${marker ? `, and marked ${UNIT_MARKERS.rows[marker].label}` : ''}`;
}

export function describeNotice(facts: NoticeFacts): string {
  return facts.key === 'hit'
    ? describeHit(facts)
    : `${describeSubject(facts)}: ${describeMarks(facts.marks)}`;
}

/** A notice to mark something on paper, which no longer stands. */
export interface RubOut {
  playerId: string;
  /** Which unit, and why it was marked. */
  subject: string;
  /** What it was told to mark. A game that was stored without facts has none. */
  marks: PaperMark[];
  text: string;
}

/** "2 damage, and whatever you rolled for it". */
export function describeRubbedOut(marks: readonly PaperMark[]): string {
  const points = marks.flatMap((mark) =>
    mark.key === 'damage' || mark.key === 'heat' ? `${mark.points} ${mark.key}` : [],
  );
  const markers = marks.flatMap((mark) =>
    mark.key === 'marker' ? `"${UNIT_MARKERS.rows[mark.marker].label}"` : [],
  );
  const named = [...points, ...markers];
  const rolled = marks.length > named.length;
  if (named.length === 0) return 'what you marked for it';
  return `${list(named)}${rolled ? ', and whatever you rolled for it' : ''}`;
}

/** With `discreet` it names no card, since the undo may have made a hidden reserve of that card again. */
export function rubOutOf({ playerId, text, facts }: Notice, discreet: boolean): RubOut {
  const told = facts?.key === 'toMark' ? facts : undefined;
  const marks = told?.marks ?? [];
  const full = told ? describeSubject(told) : text;
  const paperUnit = marks.some((mark) => 'points' in mark || mark.key === 'marker') ? told?.unit : undefined;
  const subject = discreet ? (paperUnit ?? 'A hit on your unit') : full;
  return { playerId, subject, marks, text: `${subject}: Taken back. Rub out ${describeRubbedOut(marks)}.` };
}
